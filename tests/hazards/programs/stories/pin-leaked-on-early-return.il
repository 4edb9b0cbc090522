// Generated from pin-leaked-on-early-return.cs. Do not edit.
.assembly extern System.Runtime
{
	.publickeytoken = (
		b0 3f 5f 7f 11 d5 0a 3a
	)
	.ver 10:0:0:0
}
.assembly extern System.Runtime.InteropServices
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
.assembly 'pin-leaked-on-early-return'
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

.module pin-leaked-on-early-return.dll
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

.class private auto ansi abstract sealed beforefieldinit Gauge
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		bool Poll (
			int32 channel,
			native int reply
		) cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: ldc.i4.2
		IL_0002: bne.un.s IL_0006

		IL_0004: ldc.i4.0
		IL_0005: ret

		IL_0006: ldarg.1
		IL_0007: ldc.i4 500
		IL_000c: ldarg.0
		IL_000d: ldc.i4.s 25
		IL_000f: mul
		IL_0010: add
		IL_0011: call void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::WriteInt32(native int, int32)
		IL_0016: ldc.i4.1
		IL_0017: ret
	} // end of method Gauge::Poll

	.method public hidebysig static 
		bool TryRead (
			int32 channel,
			[out] int32& level
		) cil managed 
	{
		.maxstack 3
		.locals init (
			[0] uint8[],
			[1] valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle
		)

		IL_0000: ldarg.1
		IL_0001: ldc.i4.0
		IL_0002: stind.i4
		IL_0003: ldc.i4.4
		IL_0004: newarr [System.Runtime]System.Byte
		IL_0009: stloc.0
		IL_000a: ldloc.0
		IL_000b: ldc.i4.3
		IL_000c: call valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object, valuetype [System.Runtime]System.Runtime.InteropServices.GCHandleType)
		IL_0011: stloc.1
		IL_0012: ldarg.0
		IL_0013: ldloca.s 1
		IL_0015: call instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
		IL_001a: call bool Gauge::Poll(int32, native int)
		IL_001f: brtrue.s IL_0023

		IL_0021: ldc.i4.0
		IL_0022: ret

		IL_0023: ldloca.s 1
		IL_0025: call instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
		IL_002a: ldarg.1
		IL_002b: ldloc.0
		IL_002c: ldc.i4.0
		IL_002d: call int32 [System.Runtime]System.BitConverter::ToInt32(uint8[], int32)
		IL_0032: stind.i4
		IL_0033: ldc.i4.1
		IL_0034: ret
	} // end of method Gauge::TryRead

} // end of class Gauge

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 3
		.entrypoint
		.locals init (
			[0] int32,
			[1] int32,
			[2] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
			[3] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: ldc.i4.0
		IL_0001: stloc.0
		IL_0002: br IL_008b
			IL_0007: ldloc.0
			IL_0008: ldloca.s 1
			IL_000a: call bool Gauge::TryRead(int32, int32&)
			IL_000f: brfalse.s IL_0051

			IL_0011: ldloca.s 2
			IL_0013: ldc.i4.s 15
			IL_0015: ldc.i4.2
			IL_0016: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
			IL_001b: ldloca.s 2
			IL_001d: ldstr "channel "
			IL_0022: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
			IL_0027: ldloca.s 2
			IL_0029: ldloc.0
			IL_002a: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
			IL_002f: ldloca.s 2
			IL_0031: ldstr " level "
			IL_0036: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
			IL_003b: ldloca.s 2
			IL_003d: ldloc.1
			IL_003e: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
			IL_0043: ldloca.s 2
			IL_0045: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
			IL_004a: call void [System.Console]System.Console::WriteLine(string)
			IL_004f: br.s IL_0087

			IL_0051: ldloca.s 3
			IL_0053: ldc.i4.s 16
			IL_0055: ldc.i4.1
			IL_0056: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
			IL_005b: ldloca.s 3
			IL_005d: ldstr "channel "
			IL_0062: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
			IL_0067: ldloca.s 3
			IL_0069: ldloc.0
			IL_006a: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
			IL_006f: ldloca.s 3
			IL_0071: ldstr " offline"
			IL_0076: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
			IL_007b: ldloca.s 3
			IL_007d: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
			IL_0082: call void [System.Console]System.Console::WriteLine(string)

			IL_0087: ldloc.0
			IL_0088: ldc.i4.1
			IL_0089: add
			IL_008a: stloc.0

			IL_008b: ldloc.0
			IL_008c: ldc.i4.4
			IL_008d: blt IL_0007

		IL_0092: ret
	} // end of method Program::Main

} // end of class Program

