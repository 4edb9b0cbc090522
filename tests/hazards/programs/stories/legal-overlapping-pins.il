// Generated from legal-overlapping-pins.cs. Do not edit.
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
.assembly 'legal-overlapping-pins'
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

.module legal-overlapping-pins.dll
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
		void Step (
			int32* counters,
			int32 index
		) cil managed 
	{
		.maxstack 8

		IL_0000: call void [System.Runtime]System.GC::Collect()
		IL_0005: ldarg.0
		IL_0006: ldarg.1
		IL_0007: conv.i
		IL_0008: ldc.i4.4
		IL_0009: mul
		IL_000a: add
		IL_000b: dup
		IL_000c: ldind.i4
		IL_000d: ldarg.1
		IL_000e: ldc.i4.1
		IL_000f: add
		IL_0010: add
		IL_0011: stind.i4
		IL_0012: ret
	} // end of method Program::Step

	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 3
		.entrypoint
		.locals init (
			[0] int32[],
			[1] int32*,
			[2] valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle,
			[3] valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle,
			[4] int32*,
			[5] int32[] pinned,
			[6] int32& pinned,
			[7] int32*,
			[8] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: ldc.i4.4
		IL_0001: newarr [System.Runtime]System.Int32
		IL_0006: stloc.0
		IL_0007: ldloc.0
		IL_0008: dup
		IL_0009: stloc.s 5
		IL_000b: brfalse.s IL_0013

		IL_000d: ldloc.s 5
		IL_000f: ldlen
		IL_0010: conv.i4
		IL_0011: brtrue.s IL_0019

		IL_0013: ldc.i4.0
		IL_0014: conv.u
		IL_0015: stloc.s 4
		IL_0017: br.s IL_0024

		IL_0019: ldloc.s 5
		IL_001b: ldc.i4.0
		IL_001c: ldelema [System.Runtime]System.Int32
		IL_0021: conv.u
		IL_0022: stloc.s 4

		IL_0024: ldloc.0
		IL_0025: ldc.i4.0
		IL_0026: ldelema [System.Runtime]System.Int32
		IL_002b: stloc.s 6
		IL_002d: ldloc.s 6
		IL_002f: conv.u
		IL_0030: stloc.1
		IL_0031: ldc.i4.0
		IL_0032: conv.u
		IL_0033: stloc.s 6
		IL_0035: ldloc.1
		IL_0036: ldc.i4.0
		IL_0037: call void Program::Step(int32*, int32)
		IL_003c: ldloc.0
		IL_003d: ldc.i4.3
		IL_003e: call valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object, valuetype [System.Runtime]System.Runtime.InteropServices.GCHandleType)
		IL_0043: stloc.2
		IL_0044: ldnull
		IL_0045: stloc.s 5
		IL_0047: ldloc.1
		IL_0048: ldc.i4.1
		IL_0049: call void Program::Step(int32*, int32)
		IL_004e: ldloc.0
		IL_004f: ldc.i4.3
		IL_0050: call valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object, valuetype [System.Runtime]System.Runtime.InteropServices.GCHandleType)
		IL_0055: stloc.3
		IL_0056: ldloca.s 2
		IL_0058: call instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
		IL_005d: ldloc.1
		IL_005e: ldc.i4.2
		IL_005f: call void Program::Step(int32*, int32)
		IL_0064: ldloc.0
		IL_0065: dup
		IL_0066: stloc.s 5
		IL_0068: brfalse.s IL_0070

		IL_006a: ldloc.s 5
		IL_006c: ldlen
		IL_006d: conv.i4
		IL_006e: brtrue.s IL_0076

		IL_0070: ldc.i4.0
		IL_0071: conv.u
		IL_0072: stloc.s 7
		IL_0074: br.s IL_0081

		IL_0076: ldloc.s 5
		IL_0078: ldc.i4.0
		IL_0079: ldelema [System.Runtime]System.Int32
		IL_007e: conv.u
		IL_007f: stloc.s 7

		IL_0081: ldloca.s 3
		IL_0083: call instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
		IL_0088: ldloc.1
		IL_0089: ldc.i4.3
		IL_008a: call void Program::Step(int32*, int32)
		IL_008f: ldloc.s 7
		IL_0091: ldloc.1
		IL_0092: beq.s IL_009b

		IL_0094: ldstr "moved"
		IL_0099: br.s IL_00a0

		IL_009b: ldstr "never moved"

		IL_00a0: call void [System.Console]System.Console::WriteLine(string)
		IL_00a5: ldnull
		IL_00a6: stloc.s 5
		IL_00a8: ldloca.s 8
		IL_00aa: ldc.i4.3
		IL_00ab: ldc.i4.4
		IL_00ac: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_00b1: ldloca.s 8
		IL_00b3: ldloc.0
		IL_00b4: ldc.i4.0
		IL_00b5: ldelem.i4
		IL_00b6: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_00bb: ldloca.s 8
		IL_00bd: ldstr " "
		IL_00c2: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_00c7: ldloca.s 8
		IL_00c9: ldloc.0
		IL_00ca: ldc.i4.1
		IL_00cb: ldelem.i4
		IL_00cc: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_00d1: ldloca.s 8
		IL_00d3: ldstr " "
		IL_00d8: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_00dd: ldloca.s 8
		IL_00df: ldloc.0
		IL_00e0: ldc.i4.2
		IL_00e1: ldelem.i4
		IL_00e2: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_00e7: ldloca.s 8
		IL_00e9: ldstr " "
		IL_00ee: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_00f3: ldloca.s 8
		IL_00f5: ldloc.0
		IL_00f6: ldc.i4.3
		IL_00f7: ldelem.i4
		IL_00f8: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_00fd: ldloca.s 8
		IL_00ff: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_0104: call void [System.Console]System.Console::WriteLine(string)
		IL_0109: ret
	} // end of method Program::Main

} // end of class Program

