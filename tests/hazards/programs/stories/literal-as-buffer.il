// Generated from literal-as-buffer.cs. Do not edit.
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
.assembly 'literal-as-buffer'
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

.module literal-as-buffer.dll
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

.class private auto ansi abstract sealed beforefieldinit Volumes
	extends [System.Runtime]System.Object
{
	.method public hidebysig static 
		int32 GetLabel (
			int32 number,
			char* buffer,
			int32 capacity
		) cil managed 
	{
		.maxstack 4
		.locals init (
			[0] int32
		)

		IL_0000: ldarg.2
		IL_0001: ldc.i4.5
		IL_0002: bge.s IL_0006

		IL_0004: ldc.i4.0
		IL_0005: ret

		IL_0006: ldc.i4.0
		IL_0007: stloc.0
		IL_0008: br.s IL_0020
			IL_000a: ldarg.1
			IL_000b: ldloc.0
			IL_000c: conv.i
			IL_000d: ldc.i4.2
			IL_000e: mul
			IL_000f: add
			IL_0010: ldstr "VOL"
			IL_0015: ldloc.0
			IL_0016: call instance char [System.Runtime]System.String::get_Chars(int32)
			IL_001b: stind.i2
			IL_001c: ldloc.0
			IL_001d: ldc.i4.1
			IL_001e: add
			IL_001f: stloc.0

			IL_0020: ldloc.0
			IL_0021: ldc.i4.3
			IL_0022: blt.s IL_000a

		IL_0024: ldarg.1
		IL_0025: ldc.i4.3
		IL_0026: conv.i
		IL_0027: ldc.i4.2
		IL_0028: mul
		IL_0029: add
		IL_002a: ldc.i4.s 48
		IL_002c: ldarg.0
		IL_002d: ldc.i4.s 10
		IL_002f: div
		IL_0030: add
		IL_0031: conv.u2
		IL_0032: stind.i2
		IL_0033: ldarg.1
		IL_0034: ldc.i4.4
		IL_0035: conv.i
		IL_0036: ldc.i4.2
		IL_0037: mul
		IL_0038: add
		IL_0039: ldc.i4.s 48
		IL_003b: ldarg.0
		IL_003c: ldc.i4.s 10
		IL_003e: rem
		IL_003f: add
		IL_0040: conv.u2
		IL_0041: stind.i2
		IL_0042: ldc.i4.5
		IL_0043: ret
	} // end of method Volumes::GetLabel

} // end of class Volumes

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		string LabelOf (
			int32 number
		) cil managed 
	{
		.maxstack 3
		.locals init (
			[0] string,
			[1] char*,
			[2] char& pinned,
			[3] int32
		)

		IL_0000: ldstr "            "
		IL_0005: stloc.0
		IL_0006: ldloc.0
		IL_0007: brtrue.s IL_000d

		IL_0009: ldc.i4.0
		IL_000a: conv.u
		IL_000b: br.s IL_0016

		IL_000d: ldloc.0
		IL_000e: call instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
		IL_0013: stloc.2
		IL_0014: ldloc.2
		IL_0015: conv.u

		IL_0016: stloc.1
		IL_0017: ldarg.0
		IL_0018: ldloc.1
		IL_0019: ldloc.0
		IL_001a: callvirt instance int32 [System.Runtime]System.String::get_Length()
		IL_001f: call int32 Volumes::GetLabel(int32, char*, int32)
		IL_0024: stloc.3
		IL_0025: ldloc.1
		IL_0026: ldc.i4.0
		IL_0027: ldloc.3
		IL_0028: newobj instance void [System.Runtime]System.String::.ctor(char*, int32, int32)
		IL_002d: ret
	} // end of method Program::LabelOf

	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 8
		.entrypoint

		IL_0000: ldc.i4.7
		IL_0001: call string Program::LabelOf(int32)
		IL_0006: call void [System.Console]System.Console::WriteLine(string)
		IL_000b: ldc.i4.s 42
		IL_000d: call string Program::LabelOf(int32)
		IL_0012: call void [System.Console]System.Console::WriteLine(string)
		IL_0017: ret
	} // end of method Program::Main

} // end of class Program

