// Generated from crop-outlives-source.cs. Do not edit.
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
.assembly 'crop-outlives-source'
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

.module crop-outlives-source.dll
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

.class private sequential ansi sealed beforefieldinit Region
	extends [System.Runtime]System.ValueType
{
	.field public uint8* Corner
	.field public int32 Stride
	.field public int32 Size

	.method public hidebysig 
		instance int32 Total () cil managed 
	{
		.maxstack 4
		.locals init (
			[0] int32,
			[1] int32,
			[2] int32
		)

		IL_0000: ldc.i4.0
		IL_0001: stloc.0
		IL_0002: ldc.i4.0
		IL_0003: stloc.1
		IL_0004: br.s IL_0030
			IL_0006: ldc.i4.0
			IL_0007: stloc.2
			IL_0008: br.s IL_0023
				IL_000a: ldloc.0
				IL_000b: ldarg.0
				IL_000c: ldfld uint8* Region::Corner
				IL_0011: ldloc.1
				IL_0012: ldarg.0
				IL_0013: ldfld int32 Region::Stride
				IL_0018: mul
				IL_0019: ldloc.2
				IL_001a: add
				IL_001b: add
				IL_001c: ldind.u1
				IL_001d: add
				IL_001e: stloc.0
				IL_001f: ldloc.2
				IL_0020: ldc.i4.1
				IL_0021: add
				IL_0022: stloc.2

				IL_0023: ldloc.2
				IL_0024: ldarg.0
				IL_0025: ldfld int32 Region::Size
				IL_002a: blt.s IL_000a

			IL_002c: ldloc.1
			IL_002d: ldc.i4.1
			IL_002e: add
			IL_002f: stloc.1

			IL_0030: ldloc.1
			IL_0031: ldarg.0
			IL_0032: ldfld int32 Region::Size
			IL_0037: blt.s IL_0006

		IL_0039: ldloc.0
		IL_003a: ret
	} // end of method Region::Total

} // end of class Region

.class private auto ansi sealed beforefieldinit Image
	extends [System.Runtime]System.Object
	implements [System.Runtime]System.IDisposable
{
	.field private initonly uint8* pixels
	.field private initonly int32 side

	.method public hidebysig specialname rtspecialname 
		instance void .ctor (
			int32 side
		) cil managed 
	{
		.maxstack 3
		.locals init (
			[0] int32
		)

		IL_0000: ldarg.0
		IL_0001: call instance void [System.Runtime]System.Object::.ctor()
		IL_0006: ldarg.0
		IL_0007: ldarg.1
		IL_0008: stfld int32 Image::side
		IL_000d: ldarg.0
		IL_000e: ldarg.1
		IL_000f: ldarg.1
		IL_0010: mul
		IL_0011: call native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
		IL_0016: stfld uint8* Image::pixels
		IL_001b: ldc.i4.0
		IL_001c: stloc.0
		IL_001d: br.s IL_0034
			IL_001f: ldarg.0
			IL_0020: ldfld uint8* Image::pixels
			IL_0025: ldloc.0
			IL_0026: add
			IL_0027: ldloc.0
			IL_0028: ldc.i4 251
			IL_002d: rem
			IL_002e: conv.u1
			IL_002f: stind.i1
			IL_0030: ldloc.0
			IL_0031: ldc.i4.1
			IL_0032: add
			IL_0033: stloc.0

			IL_0034: ldloc.0
			IL_0035: ldarg.1
			IL_0036: ldarg.1
			IL_0037: mul
			IL_0038: blt.s IL_001f

		IL_003a: ret
	} // end of method Image::.ctor

	.method public hidebysig 
		instance valuetype Region Crop (
			int32 x,
			int32 y,
			int32 size
		) cil managed 
	{
		.maxstack 4
		.locals init (
			[0] valuetype Region
		)

		IL_0000: ldloca.s 0
		IL_0002: initobj Region
		IL_0008: ldloca.s 0
		IL_000a: ldarg.0
		IL_000b: ldfld uint8* Image::pixels
		IL_0010: ldarg.2
		IL_0011: ldarg.0
		IL_0012: ldfld int32 Image::side
		IL_0017: mul
		IL_0018: add
		IL_0019: ldarg.1
		IL_001a: add
		IL_001b: stfld uint8* Region::Corner
		IL_0020: ldloca.s 0
		IL_0022: ldarg.0
		IL_0023: ldfld int32 Image::side
		IL_0028: stfld int32 Region::Stride
		IL_002d: ldloca.s 0
		IL_002f: ldarg.3
		IL_0030: stfld int32 Region::Size
		IL_0035: ldloc.0
		IL_0036: ret
	} // end of method Image::Crop

	.method public final hidebysig newslot virtual 
		instance void Dispose () cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: ldfld uint8* Image::pixels
		IL_0006: call void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
		IL_000b: ret
	} // end of method Image::Dispose

} // end of class Image

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		valuetype Region Centre () cil managed 
	{
		.maxstack 4
		.locals init (
			[0] class Image,
			[1] valuetype Region
		)

		IL_0000: ldc.i4.s 24
		IL_0002: newobj instance void Image::.ctor(int32)
		IL_0007: stloc.0
		.try
		{
			IL_0008: ldloc.0
			IL_0009: ldc.i4.s 10
			IL_000b: ldc.i4.s 10
			IL_000d: ldc.i4.4
			IL_000e: callvirt instance valuetype Region Image::Crop(int32, int32, int32)
			IL_0013: stloc.1
			IL_0014: leave.s IL_0020
		} // end .try
		finally
		{
			IL_0016: ldloc.0
			IL_0017: brfalse.s IL_001f

			IL_0019: ldloc.0
			IL_001a: callvirt instance void [System.Runtime]System.IDisposable::Dispose()

			IL_001f: endfinally
		} // end handler

		IL_0020: ldloc.1
		IL_0021: ret
	} // end of method Program::Centre

	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 3
		.entrypoint
		.locals init (
			[0] int32,
			[1] valuetype Region,
			[2] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: call valuetype Region Program::Centre()
		IL_0005: stloc.1
		IL_0006: ldloca.s 1
		IL_0008: call instance int32 Region::Total()
		IL_000d: stloc.0
		IL_000e: ldloca.s 2
		IL_0010: ldc.i4.s 18
		IL_0012: ldc.i4.1
		IL_0013: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_0018: ldloca.s 2
		IL_001a: ldstr "centre brightness "
		IL_001f: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_0024: ldloca.s 2
		IL_0026: ldloc.0
		IL_0027: ldc.i4.s 16
		IL_0029: div
		IL_002a: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_002f: ldloca.s 2
		IL_0031: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_0036: call void [System.Console]System.Console::WriteLine(string)
		IL_003b: ret
	} // end of method Program::Main

} // end of class Program

