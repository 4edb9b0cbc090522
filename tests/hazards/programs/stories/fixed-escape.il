// Generated from fixed-escape.cs. Do not edit.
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
.assembly 'fixed-escape'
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

.module fixed-escape.dll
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

.class private auto ansi sealed beforefieldinit BitCursor
	extends [System.Runtime]System.Object
{
	.field private initonly uint8[] source
	.field private initonly uint8* start
	.field private int32 position

	.method public hidebysig specialname rtspecialname 
		instance void .ctor (
			uint8[] bytes
		) cil managed 
	{
		.maxstack 2
		.locals init (
			[0] uint8*,
			[1] uint8[] pinned
		)

		IL_0000: ldarg.0
		IL_0001: call instance void [System.Runtime]System.Object::.ctor()
		IL_0006: ldarg.0
		IL_0007: ldarg.1
		IL_0008: stfld uint8[] BitCursor::source
		IL_000d: ldarg.1
		IL_000e: dup
		IL_000f: stloc.1
		IL_0010: brfalse.s IL_0017

		IL_0012: ldloc.1
		IL_0013: ldlen
		IL_0014: conv.i4
		IL_0015: brtrue.s IL_001c

		IL_0017: ldc.i4.0
		IL_0018: conv.u
		IL_0019: stloc.0
		IL_001a: br.s IL_0025

		IL_001c: ldloc.1
		IL_001d: ldc.i4.0
		IL_001e: ldelema [System.Runtime]System.Byte
		IL_0023: conv.u
		IL_0024: stloc.0

		IL_0025: ldarg.0
		IL_0026: ldloc.0
		IL_0027: stfld uint8* BitCursor::start
		IL_002c: ldnull
		IL_002d: stloc.1
		IL_002e: ret
	} // end of method BitCursor::.ctor

	.method public hidebysig specialname 
		instance int32 get_Remaining () cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: ldfld uint8[] BitCursor::source
		IL_0006: ldlen
		IL_0007: conv.i4
		IL_0008: ldc.i4.8
		IL_0009: mul
		IL_000a: ldarg.0
		IL_000b: ldfld int32 BitCursor::position
		IL_0010: sub
		IL_0011: ret
	} // end of method BitCursor::get_Remaining

	.method private hidebysig 
		instance int32 NextBit () cil managed 
	{
		.maxstack 4
		.locals init (
			[0] int32,
			[1] int32
		)

		IL_0000: ldarg.0
		IL_0001: ldarg.0
		IL_0002: ldfld int32 BitCursor::position
		IL_0007: stloc.1
		IL_0008: ldloc.1
		IL_0009: ldc.i4.1
		IL_000a: add
		IL_000b: stfld int32 BitCursor::position
		IL_0010: ldloc.1
		IL_0011: stloc.0
		IL_0012: ldarg.0
		IL_0013: ldfld uint8* BitCursor::start
		IL_0018: ldloc.0
		IL_0019: ldc.i4.3
		IL_001a: shr
		IL_001b: add
		IL_001c: ldind.u1
		IL_001d: ldc.i4.7
		IL_001e: ldloc.0
		IL_001f: ldc.i4.7
		IL_0020: and
		IL_0021: sub
		IL_0022: ldc.i4.s 31
		IL_0024: and
		IL_0025: shr
		IL_0026: ldc.i4.1
		IL_0027: and
		IL_0028: ret
	} // end of method BitCursor::NextBit

	.method public hidebysig 
		instance int32 Take (
			int32 width
		) cil managed 
	{
		.maxstack 2
		.locals init (
			[0] int32,
			[1] int32
		)

		IL_0000: ldc.i4.0
		IL_0001: stloc.0
		IL_0002: ldc.i4.0
		IL_0003: stloc.1
		IL_0004: br.s IL_0015
			IL_0006: ldloc.0
			IL_0007: ldc.i4.1
			IL_0008: shl
			IL_0009: ldarg.0
			IL_000a: call instance int32 BitCursor::NextBit()
			IL_000f: or
			IL_0010: stloc.0
			IL_0011: ldloc.1
			IL_0012: ldc.i4.1
			IL_0013: add
			IL_0014: stloc.1

			IL_0015: ldloc.1
			IL_0016: ldarg.1
			IL_0017: blt.s IL_0006

		IL_0019: ldloc.0
		IL_001a: ret
	} // end of method BitCursor::Take

	.property instance int32 Remaining()
	{
		.get instance int32 BitCursor::get_Remaining()
	}

} // end of class BitCursor

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 3
		.entrypoint
		.locals init (
			[0] class BitCursor,
			[1] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
			[2] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: ldc.i4.5
		IL_0001: newarr [System.Runtime]System.Byte
		IL_0006: dup
		IL_0007: ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=5' '<PrivateImplementationDetails>'::'99811EE4A0764F3BDB786078899580F74067E932135CD296873C485BEAF4D99F'
		IL_000c: call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
		IL_0011: newobj instance void BitCursor::.ctor(uint8[])
		IL_0016: stloc.0
		IL_0017: ldloca.s 1
		IL_0019: ldc.i4.8
		IL_001a: ldc.i4.1
		IL_001b: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_0020: ldloca.s 1
		IL_0022: ldstr "version "
		IL_0027: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_002c: ldloca.s 1
		IL_002e: ldloc.0
		IL_002f: ldc.i4.4
		IL_0030: callvirt instance int32 BitCursor::Take(int32)
		IL_0035: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_003a: ldloca.s 1
		IL_003c: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_0041: call void [System.Console]System.Console::WriteLine(string)
		IL_0046: br.s IL_0078
			IL_0048: ldloca.s 2
			IL_004a: ldc.i4.7
			IL_004b: ldc.i4.1
			IL_004c: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
			IL_0051: ldloca.s 2
			IL_0053: ldstr "sample "
			IL_0058: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
			IL_005d: ldloca.s 2
			IL_005f: ldloc.0
			IL_0060: ldc.i4.s 12
			IL_0062: callvirt instance int32 BitCursor::Take(int32)
			IL_0067: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
			IL_006c: ldloca.s 2
			IL_006e: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
			IL_0073: call void [System.Console]System.Console::WriteLine(string)

			IL_0078: ldloc.0
			IL_0079: callvirt instance int32 BitCursor::get_Remaining()
			IL_007e: ldc.i4.s 12
			IL_0080: bge.s IL_0048

		IL_0082: ret
	} // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
	extends [System.Runtime]System.Object
{
	.custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (
		01 00 00 00
	)
	.class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=5'
		extends [System.Runtime]System.ValueType
	{
		.pack 1
		.size 5

	} // end of class __StaticArrayInitTypeSize=5


	.field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=5' '99811EE4A0764F3BDB786078899580F74067E932135CD296873C485BEAF4D99F' at I_00002980
	.data cil I_00002980 = bytearray (
		4b e1 07 9c 35
	)

} // end of class <PrivateImplementationDetails>

