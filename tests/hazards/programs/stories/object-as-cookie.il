// Generated from object-as-cookie.cs. Do not edit.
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
.assembly 'object-as-cookie'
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

.module object-as-cookie.dll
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

.class private auto ansi sealed beforefieldinit Tally
	extends [System.Runtime]System.Object
{
	.field public int32 Count
	.field public int32 Total

	.method public hidebysig specialname rtspecialname 
		instance void .ctor () cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: call instance void [System.Runtime]System.Object::.ctor()
		IL_0006: ret
	} // end of method Tally::.ctor

} // end of class Tally

.class private auto ansi abstract sealed beforefieldinit Walker
	extends [System.Runtime]System.Object
{
	.method public hidebysig static 
		void EachDivisor (
			int32 number,
			method void *(int32, native int) visit,
			native int cookie
		) cil managed 
	{
		.maxstack 3
		.locals init (
			[0] int32,
			[1] method void *(int32, native int)
		)

		IL_0000: ldc.i4.1
		IL_0001: stloc.0
		IL_0002: br.s IL_0017
			IL_0004: ldarg.0
			IL_0005: ldloc.0
			IL_0006: rem
			IL_0007: brtrue.s IL_0013

			IL_0009: ldarg.1
			IL_000a: stloc.1
			IL_000b: ldloc.0
			IL_000c: ldarg.2
			IL_000d: ldloc.1
			IL_000e: calli void(int32, native int)

			IL_0013: ldloc.0
			IL_0014: ldc.i4.1
			IL_0015: add
			IL_0016: stloc.0

			IL_0017: ldloc.0
			IL_0018: ldarg.0
			IL_0019: ble.s IL_0004

		IL_001b: ret
	} // end of method Walker::EachDivisor

} // end of class Walker

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		void OnItem (
			int32 divisor,
			native int cookie
		) cil managed 
	{
		.maxstack 8

		IL_0000: ldarga.s cookie
		IL_0002: call !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<native int, class Tally>(!!0&)
		IL_0007: ldind.ref
		IL_0008: dup
		IL_0009: dup
		IL_000a: ldfld int32 Tally::Count
		IL_000f: ldc.i4.1
		IL_0010: add
		IL_0011: stfld int32 Tally::Count
		IL_0016: dup
		IL_0017: ldfld int32 Tally::Total
		IL_001c: ldarg.0
		IL_001d: add
		IL_001e: stfld int32 Tally::Total
		IL_0023: ret
	} // end of method Program::OnItem

	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 3
		.entrypoint
		.locals init (
			[0] class Tally,
			[1] native int,
			[2] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: newobj instance void Tally::.ctor()
		IL_0005: stloc.0
		IL_0006: ldloca.s 0
		IL_0008: call !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Tally, native int>(!!0&)
		IL_000d: ldind.i
		IL_000e: stloc.1
		IL_000f: ldc.i4.s 28
		IL_0011: ldftn void Program::OnItem(int32, native int)
		IL_0017: ldloc.1
		IL_0018: call void Walker::EachDivisor(int32, method void *(int32, native int), native int)
		IL_001d: ldloca.s 2
		IL_001f: ldc.i4.s 17
		IL_0021: ldc.i4.2
		IL_0022: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_0027: ldloca.s 2
		IL_0029: ldloc.0
		IL_002a: ldfld int32 Tally::Count
		IL_002f: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_0034: ldloca.s 2
		IL_0036: ldstr " divisors, total "
		IL_003b: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_0040: ldloca.s 2
		IL_0042: ldloc.0
		IL_0043: ldfld int32 Tally::Total
		IL_0048: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_004d: ldloca.s 2
		IL_004f: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_0054: call void [System.Console]System.Console::WriteLine(string)
		IL_0059: ret
	} // end of method Program::Main

} // end of class Program

