// Generated from legal-aspointer-stack.cs. Do not edit.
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
.assembly 'legal-aspointer-stack'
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

.module legal-aspointer-stack.dll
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

.class private sequential ansi sealed beforefieldinit Accumulator
	extends [System.Runtime]System.ValueType
{
	.custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (
		01 00 00 00
	)
	.custom instance void [System.Runtime]System.ObsoleteAttribute::.ctor(string, bool) = (
		01 00 52 54 79 70 65 73 20 77 69 74 68 20 65 6d
		62 65 64 64 65 64 20 72 65 66 65 72 65 6e 63 65
		73 20 61 72 65 20 6e 6f 74 20 73 75 70 70 6f 72
		74 65 64 20 69 6e 20 74 68 69 73 20 76 65 72 73
		69 6f 6e 20 6f 66 20 79 6f 75 72 20 63 6f 6d 70
		69 6c 65 72 2e 01 00 00
	)
	.custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerFeatureRequiredAttribute::.ctor(string) = (
		01 00 0a 52 65 66 53 74 72 75 63 74 73 00 00
	)
	.field public int64 Total

	.method public hidebysig 
		instance void Add (
			int64 amount
		) cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: ldflda int64 Accumulator::Total
		IL_0006: call void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int64>(!!0&)
		IL_000b: dup
		IL_000c: ldind.i8
		IL_000d: ldarg.1
		IL_000e: add
		IL_000f: stind.i8
		IL_0010: ret
	} // end of method Accumulator::Add

} // end of class Accumulator

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		void Double (
			int32& 'value'
		) cil managed 
	{
		.maxstack 3
		.locals init (
			[0] int32*
		)

		IL_0000: ldarg.0
		IL_0001: call void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
		IL_0006: stloc.0
		IL_0007: call void [System.Runtime]System.GC::Collect()
		IL_000c: ldloc.0
		IL_000d: dup
		IL_000e: ldind.i4
		IL_000f: ldc.i4.2
		IL_0010: mul
		IL_0011: stind.i4
		IL_0012: ret
	} // end of method Program::Double

	.method private hidebysig static 
		int32 Quadruple (
			int32 argument
		) cil managed 
	{
		.maxstack 8

		IL_0000: ldarga.s argument
		IL_0002: call void Program::Double(int32&)
		IL_0007: ldarga.s argument
		IL_0009: call void Program::Double(int32&)
		IL_000e: ldarg.0
		IL_000f: ret
	} // end of method Program::Quadruple

	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 3
		.entrypoint
		.locals init (
			[0] int32,
			[1] valuetype [System.Runtime]System.Span`1<int32>,
			[2] valuetype Accumulator,
			[3] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: ldc.i4.s 21
		IL_0002: stloc.0
		IL_0003: ldloca.s 0
		IL_0005: call void Program::Double(int32&)
		IL_000a: ldc.i4.s 12
		IL_000c: conv.u
		IL_000d: localloc
		IL_000f: ldc.i4.3
		IL_0010: newobj instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
		IL_0015: stloc.1
		IL_0016: ldloca.s 1
		IL_0018: ldc.i4.5
		IL_0019: call instance void valuetype [System.Runtime]System.Span`1<int32>::Fill(!0)
		IL_001e: ldloca.s 1
		IL_0020: ldc.i4.2
		IL_0021: call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
		IL_0026: call void Program::Double(int32&)
		IL_002b: ldloca.s 2
		IL_002d: initobj Accumulator
		IL_0033: ldloca.s 2
		IL_0035: ldloc.0
		IL_0036: conv.i8
		IL_0037: call instance void Accumulator::Add(int64)
		IL_003c: ldloca.s 2
		IL_003e: ldloca.s 1
		IL_0040: ldc.i4.2
		IL_0041: call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
		IL_0046: ldind.i4
		IL_0047: conv.i8
		IL_0048: call instance void Accumulator::Add(int64)
		IL_004d: ldloca.s 2
		IL_004f: ldc.i4.3
		IL_0050: call int32 Program::Quadruple(int32)
		IL_0055: conv.i8
		IL_0056: call instance void Accumulator::Add(int64)
		IL_005b: ldloca.s 3
		IL_005d: ldc.i4.2
		IL_005e: ldc.i4.3
		IL_005f: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_0064: ldloca.s 3
		IL_0066: ldloc.0
		IL_0067: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_006c: ldloca.s 3
		IL_006e: ldstr " "
		IL_0073: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_0078: ldloca.s 3
		IL_007a: ldloca.s 1
		IL_007c: ldc.i4.2
		IL_007d: call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
		IL_0082: ldind.i4
		IL_0083: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_0088: ldloca.s 3
		IL_008a: ldstr " "
		IL_008f: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_0094: ldloca.s 3
		IL_0096: ldloc.2
		IL_0097: ldfld int64 Accumulator::Total
		IL_009c: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
		IL_00a1: ldloca.s 3
		IL_00a3: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_00a8: call void [System.Console]System.Console::WriteLine(string)
		IL_00ad: ret
	} // end of method Program::Main

} // end of class Program

