// Generated from stackalloc-returned.cs. Do not edit.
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
.assembly 'stackalloc-returned'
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

.module stackalloc-returned.dll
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

.class private auto ansi abstract sealed beforefieldinit Stats
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		int32* Bounds (
			int32[] values
		) cil managed 
	{
		.maxstack 3
		.locals init (
			[0] int32*,
			[1] int32[],
			[2] int32,
			[3] int32
		)

		IL_0000: ldc.i4.8
		IL_0001: conv.u
		IL_0002: localloc
		IL_0004: stloc.0
		IL_0005: ldloc.0
		IL_0006: ldc.i4 2147483647
		IL_000b: stind.i4
		IL_000c: ldloc.0
		IL_000d: ldc.i4.4
		IL_000e: add
		IL_000f: ldc.i4 -2147483648
		IL_0014: stind.i4
		IL_0015: ldarg.0
		IL_0016: stloc.1
		IL_0017: ldc.i4.0
		IL_0018: stloc.2
		IL_0019: br.s IL_003b
			IL_001b: ldloc.1
			IL_001c: ldloc.2
			IL_001d: ldelem.i4
			IL_001e: stloc.3
			IL_001f: ldloc.0
			IL_0020: ldloc.0
			IL_0021: ldind.i4
			IL_0022: ldloc.3
			IL_0023: call int32 [System.Runtime]System.Math::Min(int32, int32)
			IL_0028: stind.i4
			IL_0029: ldloc.0
			IL_002a: ldc.i4.4
			IL_002b: add
			IL_002c: ldloc.0
			IL_002d: ldc.i4.4
			IL_002e: add
			IL_002f: ldind.i4
			IL_0030: ldloc.3
			IL_0031: call int32 [System.Runtime]System.Math::Max(int32, int32)
			IL_0036: stind.i4
			IL_0037: ldloc.2
			IL_0038: ldc.i4.1
			IL_0039: add
			IL_003a: stloc.2

			IL_003b: ldloc.2
			IL_003c: ldloc.1
			IL_003d: ldlen
			IL_003e: conv.i4
			IL_003f: blt.s IL_001b

		IL_0041: ldloc.0
		IL_0042: ret
	} // end of method Stats::Bounds

	.method public hidebysig static 
		int32 Spread (
			int32[] values
		) cil managed 
	{
		.maxstack 2
		.locals init (
			[0] int32*
		)

		IL_0000: ldarg.0
		IL_0001: call int32* Stats::Bounds(int32[])
		IL_0006: stloc.0
		IL_0007: ldloc.0
		IL_0008: ldc.i4.4
		IL_0009: add
		IL_000a: ldind.i4
		IL_000b: ldloc.0
		IL_000c: ldind.i4
		IL_000d: sub
		IL_000e: ret
	} // end of method Stats::Spread

} // end of class Stats

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 4
		.entrypoint
		.locals init (
			[0] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
			[1] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: ldloca.s 0
		IL_0002: ldc.i4.s 9
		IL_0004: ldc.i4.1
		IL_0005: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_000a: ldloca.s 0
		IL_000c: ldstr "week one "
		IL_0011: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_0016: ldloca.s 0
		IL_0018: ldc.i4.4
		IL_0019: newarr [System.Runtime]System.Int32
		IL_001e: dup
		IL_001f: ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '<PrivateImplementationDetails>'::B19BFA5A92A84FF4EA1A2813BCF970FF54A62DBEBB577556D3EFF8EB85C1ED54
		IL_0024: call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
		IL_0029: call int32 Stats::Spread(int32[])
		IL_002e: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_0033: ldloca.s 0
		IL_0035: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_003a: call void [System.Console]System.Console::WriteLine(string)
		IL_003f: ldloca.s 1
		IL_0041: ldc.i4.s 9
		IL_0043: ldc.i4.1
		IL_0044: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_0049: ldloca.s 1
		IL_004b: ldstr "week two "
		IL_0050: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_0055: ldloca.s 1
		IL_0057: ldc.i4.5
		IL_0058: newarr [System.Runtime]System.Int32
		IL_005d: dup
		IL_005e: ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=20' '<PrivateImplementationDetails>'::A673F48672A0417A61A93DFD055D952336B19D2B1760FE8BADF8638C16172EDE
		IL_0063: call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
		IL_0068: call int32 Stats::Spread(int32[])
		IL_006d: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_0072: ldloca.s 1
		IL_0074: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_0079: call void [System.Console]System.Console::WriteLine(string)
		IL_007e: ret
	} // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
	extends [System.Runtime]System.Object
{
	.custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (
		01 00 00 00
	)
	.class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=16'
		extends [System.Runtime]System.ValueType
	{
		.pack 1
		.size 16

	} // end of class __StaticArrayInitTypeSize=16

	.class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=20'
		extends [System.Runtime]System.ValueType
	{
		.pack 1
		.size 20

	} // end of class __StaticArrayInitTypeSize=20


	.field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=20' A673F48672A0417A61A93DFD055D952336B19D2B1760FE8BADF8638C16172EDE at I_00002968
	.data cil I_00002968 = bytearray (
		fd ff ff ff 04 00 00 00 00 00 00 00 0b 00 00 00
		06 00 00 00
	)
	.field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' B19BFA5A92A84FF4EA1A2813BCF970FF54A62DBEBB577556D3EFF8EB85C1ED54 at I_00002980
	.data cil I_00002980 = bytearray (
		0e 00 00 00 09 00 00 00 16 00 00 00 11 00 00 00
	)

} // end of class <PrivateImplementationDetails>

