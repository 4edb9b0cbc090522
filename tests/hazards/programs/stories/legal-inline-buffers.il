// Generated from legal-inline-buffers.cs. Do not edit.
.assembly extern System.Runtime
{
	.publickeytoken = (
		b0 3f 5f 7f 11 d5 0a 3a
	)
	.ver 10:0:0:0
}
.assembly extern System.Console
{
	.publickeytoken = (
		b0 3f 5f 7f 11 d5 0a 3a
	)
	.ver 10:0:0:0
}
.assembly 'legal-inline-buffers'
{
	.custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = (
		01 00 08 00 00 00 00 00
	)
	.custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
		01 00 01 00 54 02 16 57 72 61 70 4e 6f 6e 45 78
		63 65 70 74 69 6f 6e 54 68 72 6f 77 73 01
	)
	.custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = (
		01 00 02 00 00 00 00 00
	)
	.permissionset reqmin = (
		2e 01 80 8b 53 79 73 74 65 6d 2e 53 65 63 75 72
		69 74 79 2e 50 65 72 6d 69 73 73 69 6f 6e 73 2e
		53 65 63 75 72 69 74 79 50 65 72 6d 69 73 73 69
		6f 6e 41 74 74 72 69 62 75 74 65 2c 20 53 79 73
		74 65 6d 2e 52 75 6e 74 69 6d 65 2c 20 56 65 72
		73 69 6f 6e 3d 31 30 2e 30 2e 30 2e 30 2c 20 43
		75 6c 74 75 72 65 3d 6e 65 75 74 72 61 6c 2c 20
		50 75 62 6c 69 63 4b 65 79 54 6f 6b 65 6e 3d 62
		30 33 66 35 66 37 66 31 31 64 35 30 61 33 61 15
		01 54 02 10 53 6b 69 70 56 65 72 69 66 69 63 61
		74 69 6f 6e 01
	)
	.hash algorithm 0x00008004 // SHA1
	.ver 0:0:0:0
}

.module legal-inline-buffers.dll
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003 // WindowsCui
.corflags 0x00000001 // ILOnly
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = (
	01 00 00 00
)
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = (
	01 00 0b 00 00 00 00 00
)

.class private auto ansi '<Module>'
{
} // end of class <Module>

.class private sequential ansi sealed beforefieldinit Header
	extends [System.Runtime]System.ValueType
{
	.class nested public sequential ansi sealed beforefieldinit '<Lengths>e__FixedBuffer'
		extends [System.Runtime]System.ValueType
	{
		.custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (
			01 00 00 00
		)
		.custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeValueTypeAttribute::.ctor() = (
			01 00 00 00
		)
		.pack 0
		.size 12

		.field public int16 FixedElementField

	} // end of class <Lengths>e__FixedBuffer


	.field public int32 Kind
	.field public valuetype Header/'<Lengths>e__FixedBuffer' Lengths
	.custom instance void [System.Runtime]System.Runtime.CompilerServices.FixedBufferAttribute::.ctor(class [System.Runtime]System.Type, int32) = (
		01 00 60 53 79 73 74 65 6d 2e 49 6e 74 31 36 2c
		20 53 79 73 74 65 6d 2e 52 75 6e 74 69 6d 65 2c
		20 56 65 72 73 69 6f 6e 3d 31 30 2e 30 2e 30 2e
		30 2c 20 43 75 6c 74 75 72 65 3d 6e 65 75 74 72
		61 6c 2c 20 50 75 62 6c 69 63 4b 65 79 54 6f 6b
		65 6e 3d 62 30 33 66 35 66 37 66 31 31 64 35 30
		61 33 61 06 00 00 00 00 00
	)

} // end of class Header

.class private sequential ansi sealed beforefieldinit FourNames
	extends [System.Runtime]System.ValueType
{
	.custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = (
		01 00 04 00 00 00 00 00
	)
	.field private string first

} // end of class FourNames

.class private auto ansi sealed beforefieldinit Archive
	extends [System.Runtime]System.Object
{
	.field public valuetype Header Header
	.field public valuetype FourNames Names

	.method public hidebysig specialname rtspecialname 
		instance void .ctor () cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: call instance void [System.Runtime]System.Object::.ctor()
		IL_0006: ret
	} // end of method Archive::.ctor

} // end of class Archive

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		int32 Total (
			int16* lengths
		) cil managed 
	{
		.maxstack 4
		.locals init (
			[0] int32,
			[1] int32
		)

		IL_0000: ldc.i4.0
		IL_0001: stloc.0
		IL_0002: ldc.i4.0
		IL_0003: stloc.1
		IL_0004: br.s IL_0014
			IL_0006: ldloc.0
			IL_0007: ldarg.0
			IL_0008: ldloc.1
			IL_0009: conv.i
			IL_000a: ldc.i4.2
			IL_000b: mul
			IL_000c: add
			IL_000d: ldind.i2
			IL_000e: add
			IL_000f: stloc.0
			IL_0010: ldloc.1
			IL_0011: ldc.i4.1
			IL_0012: add
			IL_0013: stloc.1

			IL_0014: ldloc.1
			IL_0015: ldc.i4.6
			IL_0016: blt.s IL_0006

		IL_0018: ldloc.0
		IL_0019: ret
	} // end of method Program::Total

	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 4
		.entrypoint
		.locals init (
			[0] class Archive,
			[1] valuetype [System.Runtime]System.Span`1<string>,
			[2] valuetype Header,
			[3] int32,
			[4] int32,
			[5] valuetype [System.Runtime]System.Span`1<string>,
			[6] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
			[7] int16*,
			[8] int16& pinned,
			[9] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: newobj instance void Archive::.ctor()
		IL_0005: stloc.0
		IL_0006: ldc.i4.0
		IL_0007: stloc.3
		IL_0008: br.s IL_0029
			IL_000a: ldloc.0
			IL_000b: ldflda valuetype Header Archive::Header
			IL_0010: ldflda valuetype Header/'<Lengths>e__FixedBuffer' Header::Lengths
			IL_0015: ldflda int16 Header/'<Lengths>e__FixedBuffer'::FixedElementField
			IL_001a: ldloc.3
			IL_001b: conv.i
			IL_001c: ldc.i4.2
			IL_001d: mul
			IL_001e: add
			IL_001f: ldloc.3
			IL_0020: ldc.i4.s 11
			IL_0022: mul
			IL_0023: conv.i2
			IL_0024: stind.i2
			IL_0025: ldloc.3
			IL_0026: ldc.i4.1
			IL_0027: add
			IL_0028: stloc.3

			IL_0029: ldloc.3
			IL_002a: ldc.i4.6
			IL_002b: blt.s IL_000a

		IL_002d: ldc.i4.0
		IL_002e: stloc.s 4
		IL_0030: br.s IL_0075
			IL_0032: ldloc.0
			IL_0033: ldflda valuetype FourNames Archive::Names
			IL_0038: ldc.i4.4
			IL_0039: call valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype FourNames, string>(!!0&, int32)
			IL_003e: stloc.s 5
			IL_0040: ldloca.s 5
			IL_0042: ldloc.s 4
			IL_0044: call instance !0& valuetype [System.Runtime]System.Span`1<string>::get_Item(int32)
			IL_0049: ldloca.s 6
			IL_004b: ldc.i4.4
			IL_004c: ldc.i4.1
			IL_004d: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
			IL_0052: ldloca.s 6
			IL_0054: ldstr "part"
			IL_0059: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
			IL_005e: ldloca.s 6
			IL_0060: ldloc.s 4
			IL_0062: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
			IL_0067: ldloca.s 6
			IL_0069: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
			IL_006e: stind.ref
			IL_006f: ldloc.s 4
			IL_0071: ldc.i4.1
			IL_0072: add
			IL_0073: stloc.s 4

			IL_0075: ldloc.s 4
			IL_0077: ldc.i4.4
			IL_0078: blt.s IL_0032

		IL_007a: ldloc.0
		IL_007b: ldflda valuetype FourNames Archive::Names
		IL_0080: ldc.i4.4
		IL_0081: call valuetype [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<valuetype FourNames, string>(!!0&, int32)
		IL_0086: stloc.1
		IL_0087: call void [System.Runtime]System.GC::Collect()
		IL_008c: ldloc.0
		IL_008d: ldfld valuetype Header Archive::Header
		IL_0092: stloc.2
		IL_0093: ldloca.s 2
		IL_0095: ldflda valuetype Header/'<Lengths>e__FixedBuffer' Header::Lengths
		IL_009a: ldflda int16 Header/'<Lengths>e__FixedBuffer'::FixedElementField
		IL_009f: ldc.i4.5
		IL_00a0: conv.i
		IL_00a1: ldc.i4.2
		IL_00a2: mul
		IL_00a3: add
		IL_00a4: ldc.i4.1
		IL_00a5: stind.i2
		IL_00a6: ldloc.0
		IL_00a7: ldflda valuetype Header Archive::Header
		IL_00ac: ldflda valuetype Header/'<Lengths>e__FixedBuffer' Header::Lengths
		IL_00b1: ldflda int16 Header/'<Lengths>e__FixedBuffer'::FixedElementField
		IL_00b6: stloc.s 8
		IL_00b8: ldloc.s 8
		IL_00ba: conv.u
		IL_00bb: stloc.s 7
		IL_00bd: ldloca.s 9
		IL_00bf: ldc.i4.1
		IL_00c0: ldc.i4.2
		IL_00c1: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_00c6: ldloca.s 9
		IL_00c8: ldloc.s 7
		IL_00ca: call int32 Program::Total(int16*)
		IL_00cf: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_00d4: ldloca.s 9
		IL_00d6: ldstr " "
		IL_00db: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_00e0: ldloca.s 9
		IL_00e2: ldloca.s 2
		IL_00e4: ldflda valuetype Header/'<Lengths>e__FixedBuffer' Header::Lengths
		IL_00e9: ldflda int16 Header/'<Lengths>e__FixedBuffer'::FixedElementField
		IL_00ee: conv.u
		IL_00ef: call int32 Program::Total(int16*)
		IL_00f4: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_00f9: ldloca.s 9
		IL_00fb: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_0100: call void [System.Console]System.Console::WriteLine(string)
		IL_0105: ldc.i4.0
		IL_0106: conv.u
		IL_0107: stloc.s 8
		IL_0109: ldloca.s 1
		IL_010b: ldc.i4.0
		IL_010c: call instance !0& valuetype [System.Runtime]System.Span`1<string>::get_Item(int32)
		IL_0111: ldind.ref
		IL_0112: ldstr " "
		IL_0117: ldloca.s 1
		IL_0119: ldc.i4.3
		IL_011a: call instance !0& valuetype [System.Runtime]System.Span`1<string>::get_Item(int32)
		IL_011f: ldind.ref
		IL_0120: call string [System.Runtime]System.String::Concat(string, string, string)
		IL_0125: call void [System.Console]System.Console::WriteLine(string)
		IL_012a: ret
	} // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
	extends [System.Runtime]System.Object
{
	.custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (
		01 00 00 00
	)
	.method assembly hidebysig static 
		valuetype [System.Runtime]System.Span`1<!!TElement> InlineArrayAsSpan<TBuffer, TElement> (
			!!TBuffer& buffer,
			int32 length
		) cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: call !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!TBuffer, !!TElement>(!!0&)
		IL_0006: ldarg.1
		IL_0007: call valuetype [System.Runtime]System.Span`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateSpan<!!TElement>(!!0&, int32)
		IL_000c: ret
	} // end of method '<PrivateImplementationDetails>'::InlineArrayAsSpan

} // end of class <PrivateImplementationDetails>

