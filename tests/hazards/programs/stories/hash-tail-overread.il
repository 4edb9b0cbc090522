// Generated from hash-tail-overread.cs. Do not edit.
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
.assembly 'hash-tail-overread'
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

.module hash-tail-overread.dll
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

.class private auto ansi abstract sealed beforefieldinit Digest
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		uint32 Mix (
			uint32 state,
			uint32 input
		) cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: ldarg.1
		IL_0002: xor
		IL_0003: ldc.i4 -1640531535
		IL_0008: mul
		IL_0009: ldarg.0
		IL_000a: ldc.i4.s 13
		IL_000c: shr.un
		IL_000d: add
		IL_000e: ret
	} // end of method Digest::Mix

	.method public hidebysig static 
		uint32 Of (
			uint8[] data
		) cil managed 
	{
		.maxstack 4
		.locals init (
			[0] uint32,
			[1] uint8*,
			[2] uint8[] pinned,
			[3] uint32*,
			[4] int32,
			[5] int32
		)

		IL_0000: ldarg.0
		IL_0001: ldlen
		IL_0002: conv.i4
		IL_0003: stloc.0
		IL_0004: ldarg.0
		IL_0005: dup
		IL_0006: stloc.2
		IL_0007: brfalse.s IL_000e

		IL_0009: ldloc.2
		IL_000a: ldlen
		IL_000b: conv.i4
		IL_000c: brtrue.s IL_0013

		IL_000e: ldc.i4.0
		IL_000f: conv.u
		IL_0010: stloc.1
		IL_0011: br.s IL_001c

		IL_0013: ldloc.2
		IL_0014: ldc.i4.0
		IL_0015: ldelema [System.Runtime]System.Byte
		IL_001a: conv.u
		IL_001b: stloc.1

		IL_001c: ldloc.1
		IL_001d: stloc.3
		IL_001e: ldc.i4.0
		IL_001f: stloc.s 4
		IL_0021: br.s IL_0036
			IL_0023: ldloc.0
			IL_0024: ldloc.3
			IL_0025: dup
			IL_0026: ldc.i4.4
			IL_0027: add
			IL_0028: stloc.3
			IL_0029: ldind.u4
			IL_002a: call uint32 Digest::Mix(uint32, uint32)
			IL_002f: stloc.0
			IL_0030: ldloc.s 4
			IL_0032: ldc.i4.1
			IL_0033: add
			IL_0034: stloc.s 4

			IL_0036: ldloc.s 4
			IL_0038: ldarg.0
			IL_0039: ldlen
			IL_003a: conv.i4
			IL_003b: ldc.i4.4
			IL_003c: div
			IL_003d: blt.s IL_0023

		IL_003f: ldc.i4.0
		IL_0040: stloc.s 5
		IL_0042: br.s IL_005a
			IL_0044: ldloc.0
			IL_0045: ldloc.3
			IL_0046: ldloc.s 5
			IL_0048: conv.i
			IL_0049: ldc.i4.4
			IL_004a: mul
			IL_004b: add
			IL_004c: ldind.u4
			IL_004d: conv.u1
			IL_004e: call uint32 Digest::Mix(uint32, uint32)
			IL_0053: stloc.0
			IL_0054: ldloc.s 5
			IL_0056: ldc.i4.1
			IL_0057: add
			IL_0058: stloc.s 5

			IL_005a: ldloc.s 5
			IL_005c: ldarg.0
			IL_005d: ldlen
			IL_005e: conv.i4
			IL_005f: ldc.i4.4
			IL_0060: rem
			IL_0061: blt.s IL_0044

		IL_0063: ldnull
		IL_0064: stloc.2
		IL_0065: ldloc.0
		IL_0066: ret
	} // end of method Digest::Of

} // end of class Digest

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 4
		.entrypoint
		.locals init (
			[0] string[],
			[1] int32,
			[2] string,
			[3] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: ldc.i4.3
		IL_0001: newarr [System.Runtime]System.String
		IL_0006: dup
		IL_0007: ldc.i4.0
		IL_0008: ldstr "orders-1"
		IL_000d: stelem.ref
		IL_000e: dup
		IL_000f: ldc.i4.1
		IL_0010: ldstr "invoices-overdue"
		IL_0015: stelem.ref
		IL_0016: dup
		IL_0017: ldc.i4.2
		IL_0018: ldstr "customers-north"
		IL_001d: stelem.ref
		IL_001e: stloc.0
		IL_001f: ldc.i4.0
		IL_0020: stloc.1
		IL_0021: br.s IL_006b
			IL_0023: ldloc.0
			IL_0024: ldloc.1
			IL_0025: ldelem.ref
			IL_0026: stloc.2
			IL_0027: ldloca.s 3
			IL_0029: ldc.i4.1
			IL_002a: ldc.i4.2
			IL_002b: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
			IL_0030: ldloca.s 3
			IL_0032: ldloc.2
			IL_0033: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
			IL_0038: ldloca.s 3
			IL_003a: ldstr " "
			IL_003f: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
			IL_0044: ldloca.s 3
			IL_0046: call class [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_ASCII()
			IL_004b: ldloc.2
			IL_004c: callvirt instance uint8[] [System.Runtime]System.Text.Encoding::GetBytes(string)
			IL_0051: call uint32 Digest::Of(uint8[])
			IL_0056: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint32>(!!0)
			IL_005b: ldloca.s 3
			IL_005d: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
			IL_0062: call void [System.Console]System.Console::WriteLine(string)
			IL_0067: ldloc.1
			IL_0068: ldc.i4.1
			IL_0069: add
			IL_006a: stloc.1

			IL_006b: ldloc.1
			IL_006c: ldloc.0
			IL_006d: ldlen
			IL_006e: conv.i4
			IL_006f: blt.s IL_0023

		IL_0071: ret
	} // end of method Program::Main

} // end of class Program

