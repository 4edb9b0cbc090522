// Generated from missing-keepalive.cs. Do not edit.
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
.assembly 'missing-keepalive'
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

.module missing-keepalive.dll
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

.class private auto ansi sealed beforefieldinit Samples
	extends [System.Runtime]System.Object
{
	.field public initonly int32* Data

	.method family hidebysig virtual 
		instance void Finalize () cil managed 
	{
		.override method instance void [System.Runtime]System.Object::Finalize()
		.maxstack 1

		.try
		{
			IL_0000: ldarg.0
			IL_0001: ldfld int32* Samples::Data
			IL_0006: call void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
			IL_000b: leave.s IL_0014
		} // end .try
		finally
		{
			IL_000d: ldarg.0
			IL_000e: call instance void [System.Runtime]System.Object::Finalize()
			IL_0013: endfinally
		} // end handler

		IL_0014: ret
	} // end of method Samples::Finalize

	.method public hidebysig specialname rtspecialname 
		instance void .ctor () cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: ldc.i4.s 16
		IL_0003: conv.i
		IL_0004: ldc.i4.4
		IL_0005: conv.i
		IL_0006: call void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint, native uint)
		IL_000b: stfld int32* Samples::Data
		IL_0010: ldarg.0
		IL_0011: call instance void [System.Runtime]System.Object::.ctor()
		IL_0016: ret
	} // end of method Samples::.ctor

} // end of class Samples

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		int32 Sum (
			int32* data
		) cil managed 
	{
		.maxstack 6
		.locals init (
			[0] int32[],
			[1] int32,
			[2] int32,
			[3] int32
		)

		IL_0000: ldc.i4.s 16
		IL_0002: newarr [System.Runtime]System.Int32
		IL_0007: stloc.0
		IL_0008: ldc.i4.0
		IL_0009: stloc.1
		IL_000a: ldc.i4.0
		IL_000b: stloc.2
		IL_000c: br.s IL_0022
			IL_000e: ldloc.1
			IL_000f: ldloc.0
			IL_0010: ldloc.2
			IL_0011: ldarg.0
			IL_0012: ldloc.2
			IL_0013: conv.i
			IL_0014: ldc.i4.4
			IL_0015: mul
			IL_0016: add
			IL_0017: ldind.i4
			IL_0018: dup
			IL_0019: stloc.3
			IL_001a: stelem.i4
			IL_001b: ldloc.3
			IL_001c: add
			IL_001d: stloc.1
			IL_001e: ldloc.2
			IL_001f: ldc.i4.1
			IL_0020: add
			IL_0021: stloc.2

			IL_0022: ldloc.2
			IL_0023: ldloc.0
			IL_0024: ldlen
			IL_0025: conv.i4
			IL_0026: blt.s IL_000e

		IL_0028: ldloc.1
		IL_0029: ret
	} // end of method Program::Sum

	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 8
		.entrypoint

		IL_0000: newobj instance void Samples::.ctor()
		IL_0005: dup
		IL_0006: ldfld int32* Samples::Data
		IL_000b: ldc.i4.s 9
		IL_000d: conv.i
		IL_000e: ldc.i4.4
		IL_000f: mul
		IL_0010: add
		IL_0011: ldc.i4.s 42
		IL_0013: stind.i4
		IL_0014: ldfld int32* Samples::Data
		IL_0019: call int32 Program::Sum(int32*)
		IL_001e: call void [System.Console]System.Console::WriteLine(int32)
		IL_0023: ret
	} // end of method Program::Main

} // end of class Program

