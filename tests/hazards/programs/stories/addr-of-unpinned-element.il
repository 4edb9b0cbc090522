// Generated from addr-of-unpinned-element.cs. Do not edit.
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
.assembly 'addr-of-unpinned-element'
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

.module addr-of-unpinned-element.dll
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

.class private auto ansi sealed beforefieldinit Picture
	extends [System.Runtime]System.Object
{
	.field public initonly uint8[][] Rows
	.field private initonly int32 width

	.method public hidebysig specialname rtspecialname 
		instance void .ctor (
			int32 width,
			int32 height
		) cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: call instance void [System.Runtime]System.Object::.ctor()
		IL_0006: ldarg.0
		IL_0007: ldarg.1
		IL_0008: stfld int32 Picture::width
		IL_000d: ldarg.0
		IL_000e: ldarg.2
		IL_000f: newarr uint8[]
		IL_0014: stfld uint8[][] Picture::Rows
		IL_0019: ret
	} // end of method Picture::.ctor

	.method public hidebysig 
		instance void LoadRow (
			int32 y,
			native int scanline
		) cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: ldfld uint8[][] Picture::Rows
		IL_0006: ldarg.1
		IL_0007: ldarg.0
		IL_0008: ldfld int32 Picture::width
		IL_000d: newarr [System.Runtime]System.Byte
		IL_0012: stelem.ref
		IL_0013: ldarg.2
		IL_0014: ldarg.0
		IL_0015: ldfld uint8[][] Picture::Rows
		IL_001a: ldarg.1
		IL_001b: ldelem.ref
		IL_001c: ldc.i4.0
		IL_001d: ldarg.0
		IL_001e: ldfld int32 Picture::width
		IL_0023: call void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::Copy(native int, uint8[], int32, int32)
		IL_0028: ret
	} // end of method Picture::LoadRow

} // end of class Picture

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		class Picture Flip (
			uint8[] pixels,
			int32 width,
			int32 height
		) cil managed 
	{
		.maxstack 5
		.locals init (
			[0] class Picture,
			[1] int32
		)

		IL_0000: ldarg.1
		IL_0001: ldarg.2
		IL_0002: newobj instance void Picture::.ctor(int32, int32)
		IL_0007: stloc.0
		IL_0008: ldc.i4.0
		IL_0009: stloc.1
		IL_000a: br.s IL_0024
			IL_000c: ldloc.0
			IL_000d: ldarg.2
			IL_000e: ldc.i4.1
			IL_000f: sub
			IL_0010: ldloc.1
			IL_0011: sub
			IL_0012: ldarg.0
			IL_0013: ldloc.1
			IL_0014: ldarg.1
			IL_0015: mul
			IL_0016: call native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::UnsafeAddrOfPinnedArrayElement<uint8>(!!0[], int32)
			IL_001b: callvirt instance void Picture::LoadRow(int32, native int)
			IL_0020: ldloc.1
			IL_0021: ldc.i4.1
			IL_0022: add
			IL_0023: stloc.1

			IL_0024: ldloc.1
			IL_0025: ldarg.2
			IL_0026: blt.s IL_000c

		IL_0028: ldloc.0
		IL_0029: ret
	} // end of method Program::Flip

	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 4
		.entrypoint
		.locals init (
			[0] uint8[],
			[1] int32,
			[2] uint8[][],
			[3] int32,
			[4] uint8[],
			[5] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: ldc.i4.s 12
		IL_0002: newarr [System.Runtime]System.Byte
		IL_0007: stloc.0
		IL_0008: ldc.i4.0
		IL_0009: stloc.1
		IL_000a: br.s IL_0018
			IL_000c: ldloc.0
			IL_000d: ldloc.1
			IL_000e: ldloc.1
			IL_000f: ldc.i4.s 20
			IL_0011: mul
			IL_0012: conv.u1
			IL_0013: stelem.i1
			IL_0014: ldloc.1
			IL_0015: ldc.i4.1
			IL_0016: add
			IL_0017: stloc.1

			IL_0018: ldloc.1
			IL_0019: ldloc.0
			IL_001a: ldlen
			IL_001b: conv.i4
			IL_001c: blt.s IL_000c

		IL_001e: ldloc.0
		IL_001f: ldc.i4.4
		IL_0020: ldc.i4.3
		IL_0021: call class Picture Program::Flip(uint8[], int32, int32)
		IL_0026: ldfld uint8[][] Picture::Rows
		IL_002b: stloc.2
		IL_002c: ldc.i4.0
		IL_002d: stloc.3
		IL_002e: br.s IL_009e
			IL_0030: ldloc.2
			IL_0031: ldloc.3
			IL_0032: ldelem.ref
			IL_0033: stloc.s 4
			IL_0035: ldloca.s 5
			IL_0037: ldc.i4.3
			IL_0038: ldc.i4.4
			IL_0039: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
			IL_003e: ldloca.s 5
			IL_0040: ldloc.s 4
			IL_0042: ldc.i4.0
			IL_0043: ldelem.u1
			IL_0044: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint8>(!!0)
			IL_0049: ldloca.s 5
			IL_004b: ldstr " "
			IL_0050: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
			IL_0055: ldloca.s 5
			IL_0057: ldloc.s 4
			IL_0059: ldc.i4.1
			IL_005a: ldelem.u1
			IL_005b: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint8>(!!0)
			IL_0060: ldloca.s 5
			IL_0062: ldstr " "
			IL_0067: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
			IL_006c: ldloca.s 5
			IL_006e: ldloc.s 4
			IL_0070: ldc.i4.2
			IL_0071: ldelem.u1
			IL_0072: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint8>(!!0)
			IL_0077: ldloca.s 5
			IL_0079: ldstr " "
			IL_007e: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
			IL_0083: ldloca.s 5
			IL_0085: ldloc.s 4
			IL_0087: ldc.i4.3
			IL_0088: ldelem.u1
			IL_0089: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint8>(!!0)
			IL_008e: ldloca.s 5
			IL_0090: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
			IL_0095: call void [System.Console]System.Console::WriteLine(string)
			IL_009a: ldloc.3
			IL_009b: ldc.i4.1
			IL_009c: add
			IL_009d: stloc.3

			IL_009e: ldloc.3
			IL_009f: ldloc.2
			IL_00a0: ldlen
			IL_00a1: conv.i4
			IL_00a2: blt.s IL_0030

		IL_00a4: ret
	} // end of method Program::Main

} // end of class Program

