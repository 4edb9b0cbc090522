// Generated from repinned-stale-pointer.cs. Do not edit.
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
.assembly 'repinned-stale-pointer'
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

.module repinned-stale-pointer.dll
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

.class private auto ansi sealed beforefieldinit Surface
	extends [System.Runtime]System.Object
{
	.field private char* cells
	.field private int32 width

	.method public hidebysig 
		instance void Attach (
			char* memory,
			int32 columns
		) cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: ldarg.1
		IL_0002: stfld char* Surface::cells
		IL_0007: ldarg.0
		IL_0008: ldarg.2
		IL_0009: stfld int32 Surface::width
		IL_000e: ret
	} // end of method Surface::Attach

	.method public hidebysig 
		instance void Clear (
			int32 rows
		) cil managed 
	{
		.maxstack 3
		.locals init (
			[0] int32
		)

		IL_0000: ldc.i4.0
		IL_0001: stloc.0
		IL_0002: br.s IL_0016
			IL_0004: ldarg.0
			IL_0005: ldfld char* Surface::cells
			IL_000a: ldloc.0
			IL_000b: conv.i
			IL_000c: ldc.i4.2
			IL_000d: mul
			IL_000e: add
			IL_000f: ldc.i4.s 46
			IL_0011: stind.i2
			IL_0012: ldloc.0
			IL_0013: ldc.i4.1
			IL_0014: add
			IL_0015: stloc.0

			IL_0016: ldloc.0
			IL_0017: ldarg.1
			IL_0018: ldarg.0
			IL_0019: ldfld int32 Surface::width
			IL_001e: mul
			IL_001f: blt.s IL_0004

		IL_0021: ret
	} // end of method Surface::Clear

	.method public hidebysig 
		instance void Line (
			int32 length
		) cil managed 
	{
		.maxstack 3
		.locals init (
			[0] int32
		)

		IL_0000: ldc.i4.0
		IL_0001: stloc.0
		IL_0002: br.s IL_001f
			IL_0004: ldarg.0
			IL_0005: ldfld char* Surface::cells
			IL_000a: ldloc.0
			IL_000b: ldarg.0
			IL_000c: ldfld int32 Surface::width
			IL_0011: mul
			IL_0012: ldloc.0
			IL_0013: add
			IL_0014: conv.i
			IL_0015: ldc.i4.2
			IL_0016: mul
			IL_0017: add
			IL_0018: ldc.i4.s 35
			IL_001a: stind.i2
			IL_001b: ldloc.0
			IL_001c: ldc.i4.1
			IL_001d: add
			IL_001e: stloc.0

			IL_001f: ldloc.0
			IL_0020: ldarg.1
			IL_0021: blt.s IL_0004

		IL_0023: ret
	} // end of method Surface::Line

	.method public hidebysig specialname rtspecialname 
		instance void .ctor () cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: call instance void [System.Runtime]System.Object::.ctor()
		IL_0006: ret
	} // end of method Surface::.ctor

} // end of class Surface

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 4
		.entrypoint
		.locals init (
			[0] class Surface,
			[1] char*,
			[2] char[] pinned,
			[3] char*,
			[4] int32
		)

		IL_0000: ldc.i4.s 24
		IL_0002: newarr [System.Runtime]System.Char
		IL_0007: newobj instance void Surface::.ctor()
		IL_000c: stloc.0
		IL_000d: dup
		IL_000e: dup
		IL_000f: stloc.2
		IL_0010: brfalse.s IL_0017

		IL_0012: ldloc.2
		IL_0013: ldlen
		IL_0014: conv.i4
		IL_0015: brtrue.s IL_001c

		IL_0017: ldc.i4.0
		IL_0018: conv.u
		IL_0019: stloc.1
		IL_001a: br.s IL_0025

		IL_001c: ldloc.2
		IL_001d: ldc.i4.0
		IL_001e: ldelema [System.Runtime]System.Char
		IL_0023: conv.u
		IL_0024: stloc.1

		IL_0025: ldloc.0
		IL_0026: ldloc.1
		IL_0027: ldc.i4.6
		IL_0028: callvirt instance void Surface::Attach(char*, int32)
		IL_002d: ldloc.0
		IL_002e: ldc.i4.4
		IL_002f: callvirt instance void Surface::Clear(int32)
		IL_0034: ldnull
		IL_0035: stloc.2
		IL_0036: ldstr "cleared"
		IL_003b: call void [System.Console]System.Console::WriteLine(string)
		IL_0040: dup
		IL_0041: stloc.2
		IL_0042: brfalse.s IL_0049

		IL_0044: ldloc.2
		IL_0045: ldlen
		IL_0046: conv.i4
		IL_0047: brtrue.s IL_004e

		IL_0049: ldc.i4.0
		IL_004a: conv.u
		IL_004b: stloc.3
		IL_004c: br.s IL_0057

		IL_004e: ldloc.2
		IL_004f: ldc.i4.0
		IL_0050: ldelema [System.Runtime]System.Char
		IL_0055: conv.u
		IL_0056: stloc.3

		IL_0057: ldloc.0
		IL_0058: ldc.i4.4
		IL_0059: callvirt instance void Surface::Line(int32)
		IL_005e: ldc.i4.0
		IL_005f: stloc.s 4
		IL_0061: br.s IL_0079
			IL_0063: ldloc.3
			IL_0064: ldloc.s 4
			IL_0066: ldc.i4.6
			IL_0067: mul
			IL_0068: ldc.i4.6
			IL_0069: newobj instance void [System.Runtime]System.String::.ctor(char*, int32, int32)
			IL_006e: call void [System.Console]System.Console::WriteLine(string)
			IL_0073: ldloc.s 4
			IL_0075: ldc.i4.1
			IL_0076: add
			IL_0077: stloc.s 4

			IL_0079: ldloc.s 4
			IL_007b: ldc.i4.4
			IL_007c: blt.s IL_0063

		IL_007e: ldnull
		IL_007f: stloc.2
		IL_0080: ret
	} // end of method Program::Main

} // end of class Program

