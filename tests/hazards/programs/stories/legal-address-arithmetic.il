// Generated from legal-address-arithmetic.cs. Do not edit.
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
.assembly 'legal-address-arithmetic'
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

.module legal-address-arithmetic.dll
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

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		string Alignment (
			int32& 'value'
		) cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: call void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
		IL_0006: ldc.i4.3
		IL_0007: conv.i
		IL_0008: and
		IL_0009: brfalse.s IL_0011

		IL_000b: ldstr "not aligned"
		IL_0010: ret

		IL_0011: ldstr "aligned"
		IL_0016: ret
	} // end of method Program::Alignment

	.method private hidebysig static 
		int32 IndexOfNegative (
			int32[] items
		) cil managed 
	{
		.maxstack 3
		.locals init (
			[0] int32*,
			[1] int32*,
			[2] int32*,
			[3] int32[] pinned,
			[4] int32
		)

		IL_0000: ldc.i4.0
		IL_0001: conv.u
		IL_0002: stloc.1
		IL_0003: ldarg.0
		IL_0004: dup
		IL_0005: stloc.3
		IL_0006: brfalse.s IL_000d

		IL_0008: ldloc.3
		IL_0009: ldlen
		IL_000a: conv.i4
		IL_000b: brtrue.s IL_0012

		IL_000d: ldc.i4.0
		IL_000e: conv.u
		IL_000f: stloc.2
		IL_0010: br.s IL_001b

		IL_0012: ldloc.3
		IL_0013: ldc.i4.0
		IL_0014: ldelema [System.Runtime]System.Int32
		IL_0019: conv.u
		IL_001a: stloc.2

		IL_001b: ldloc.2
		IL_001c: stloc.0
		IL_001d: ldarg.0
		IL_001e: ldlen
		IL_001f: conv.i4
		IL_0020: ldc.i4.1
		IL_0021: sub
		IL_0022: stloc.s 4
		IL_0024: br.s IL_003f
			IL_0026: ldloc.2
			IL_0027: ldloc.s 4
			IL_0029: conv.i
			IL_002a: ldc.i4.4
			IL_002b: mul
			IL_002c: add
			IL_002d: ldind.i4
			IL_002e: ldc.i4.0
			IL_002f: bge.s IL_0039

			IL_0031: ldloc.2
			IL_0032: ldloc.s 4
			IL_0034: conv.i
			IL_0035: ldc.i4.4
			IL_0036: mul
			IL_0037: add
			IL_0038: stloc.1

			IL_0039: ldloc.s 4
			IL_003b: ldc.i4.1
			IL_003c: sub
			IL_003d: stloc.s 4

			IL_003f: ldloc.s 4
			IL_0041: ldc.i4.0
			IL_0042: bge.s IL_0026

		IL_0044: ldnull
		IL_0045: stloc.3
		IL_0046: call void [System.Runtime]System.GC::Collect()
		IL_004b: ldloc.1
		IL_004c: ldc.i4.0
		IL_004d: conv.u
		IL_004e: beq.s IL_0058

		IL_0050: ldloc.1
		IL_0051: ldloc.0
		IL_0052: sub
		IL_0053: ldc.i4.4
		IL_0054: div
		IL_0055: conv.i8
		IL_0056: conv.i4
		IL_0057: ret

		IL_0058: ldc.i4.m1
		IL_0059: ret
	} // end of method Program::IndexOfNegative

	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 4
		.entrypoint
		.locals init (
			[0] int32[],
			[1] int32,
			[2] int32*,
			[3] int32*,
			[4] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
			[5] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
			[6] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: ldc.i4.6
		IL_0001: newarr [System.Runtime]System.Int32
		IL_0006: dup
		IL_0007: ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24' '<PrivateImplementationDetails>'::C1E44209C152014F59D91F9C934DB31574812E6B220E5CDA300D6B3BA351ACCD
		IL_000c: call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
		IL_0011: stloc.0
		IL_0012: ldloc.0
		IL_0013: ldc.i4.1
		IL_0014: ldelema [System.Runtime]System.Int32
		IL_0019: call string Program::Alignment(int32&)
		IL_001e: call void [System.Console]System.Console::WriteLine(string)
		IL_0023: ldloc.0
		IL_0024: call int32 Program::IndexOfNegative(int32[])
		IL_0029: stloc.1
		IL_002a: ldloca.s 4
		IL_002c: ldc.i4.s 16
		IL_002e: ldc.i4.2
		IL_002f: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_0034: ldloca.s 4
		IL_0036: ldstr "first fall at "
		IL_003b: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_0040: ldloca.s 4
		IL_0042: ldloc.1
		IL_0043: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_0048: ldloca.s 4
		IL_004a: ldstr ": "
		IL_004f: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_0054: ldloca.s 4
		IL_0056: ldloc.0
		IL_0057: ldloc.1
		IL_0058: ldelem.i4
		IL_0059: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_005e: ldloca.s 4
		IL_0060: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_0065: call void [System.Console]System.Console::WriteLine(string)
		IL_006a: ldloc.0
		IL_006b: ldc.i4.0
		IL_006c: ldelema [System.Runtime]System.Int32
		IL_0071: call void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
		IL_0076: stloc.2
		IL_0077: ldloc.2
		IL_0078: ldloc.0
		IL_0079: ldlen
		IL_007a: conv.i4
		IL_007b: conv.i
		IL_007c: ldc.i4.4
		IL_007d: mul
		IL_007e: add
		IL_007f: stloc.3
		IL_0080: ldloc.2
		IL_0081: ldloc.3
		IL_0082: blt.un.s IL_008b

		IL_0084: ldstr "empty"
		IL_0089: br.s IL_00b4

		IL_008b: ldloca.s 5
		IL_008d: ldc.i4.6
		IL_008e: ldc.i4.1
		IL_008f: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_0094: ldloca.s 5
		IL_0096: ldloc.3
		IL_0097: ldloc.2
		IL_0098: sub
		IL_0099: ldc.i4.1
		IL_009a: div
		IL_009b: conv.i8
		IL_009c: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
		IL_00a1: ldloca.s 5
		IL_00a3: ldstr " bytes"
		IL_00a8: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_00ad: ldloca.s 5
		IL_00af: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()

		IL_00b4: call void [System.Console]System.Console::WriteLine(string)
		IL_00b9: ldloca.s 6
		IL_00bb: ldc.i4.7
		IL_00bc: ldc.i4.1
		IL_00bd: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_00c2: ldloca.s 6
		IL_00c4: ldstr "offset "
		IL_00c9: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_00ce: ldloca.s 6
		IL_00d0: ldloc.0
		IL_00d1: ldc.i4.1
		IL_00d2: ldelema [System.Runtime]System.Int32
		IL_00d7: ldloc.0
		IL_00d8: ldc.i4.4
		IL_00d9: ldelema [System.Runtime]System.Int32
		IL_00de: call native int [System.Runtime]System.Runtime.CompilerServices.Unsafe::ByteOffset<int32>(!!0&, !!0&)
		IL_00e3: conv.i8
		IL_00e4: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
		IL_00e9: ldloca.s 6
		IL_00eb: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_00f0: call void [System.Console]System.Console::WriteLine(string)
		IL_00f5: ret
	} // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
	extends [System.Runtime]System.Object
{
	.custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (
		01 00 00 00
	)
	.class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=24'
		extends [System.Runtime]System.ValueType
	{
		.pack 1
		.size 24

	} // end of class __StaticArrayInitTypeSize=24


	.field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24' C1E44209C152014F59D91F9C934DB31574812E6B220E5CDA300D6B3BA351ACCD at I_00002A10
	.data cil I_00002A10 = bytearray (
		04 00 00 00 09 00 00 00 00 00 00 00 fe ff ff ff
		06 00 00 00 f8 ff ff ff
	)

} // end of class <PrivateImplementationDetails>

