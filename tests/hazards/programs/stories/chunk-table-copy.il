// Generated from chunk-table-copy.cs. Do not edit.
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
.assembly 'chunk-table-copy'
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

.module chunk-table-copy.dll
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

.class private sequential ansi sealed beforefieldinit Chunk
	extends [System.Runtime]System.ValueType
{
	.field public int64 First
	.field public int64 Last
	.field public int64 Total

} // end of class Chunk

.class private auto ansi sealed beforefieldinit ChunkTable
	extends [System.Runtime]System.Object
	implements [System.Runtime]System.IDisposable
{
	.field private valuetype Chunk** slots
	.field private int32 capacity
	.field public int32 Count

	.method private hidebysig 
		instance void Grow () cil managed 
	{
		.maxstack 5
		.locals init (
			[0] int64,
			[1] valuetype Chunk**
		)

		IL_0000: ldarg.0
		IL_0001: ldfld int32 ChunkTable::capacity
		IL_0006: conv.i8
		IL_0007: ldc.i4.4
		IL_0008: conv.i8
		IL_0009: mul
		IL_000a: sizeof valuetype Chunk*
		IL_0010: conv.i8
		IL_0011: mul
		IL_0012: stloc.0
		IL_0013: ldloc.0
		IL_0014: conv.u
		IL_0015: call void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
		IL_001a: stloc.1
		IL_001b: ldarg.0
		IL_001c: ldfld valuetype Chunk** ChunkTable::slots
		IL_0021: ldloc.1
		IL_0022: ldloc.0
		IL_0023: ldarg.0
		IL_0024: ldfld int32 ChunkTable::Count
		IL_0029: sizeof Chunk
		IL_002f: mul
		IL_0030: conv.i8
		IL_0031: call void [System.Runtime]System.Buffer::MemoryCopy(void*, void*, int64, int64)
		IL_0036: ldarg.0
		IL_0037: ldfld valuetype Chunk** ChunkTable::slots
		IL_003c: call void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
		IL_0041: ldarg.0
		IL_0042: ldloc.1
		IL_0043: stfld valuetype Chunk** ChunkTable::slots
		IL_0048: ldarg.0
		IL_0049: ldarg.0
		IL_004a: ldfld int32 ChunkTable::capacity
		IL_004f: ldc.i4.4
		IL_0050: mul
		IL_0051: stfld int32 ChunkTable::capacity
		IL_0056: ret
	} // end of method ChunkTable::Grow

	.method public hidebysig 
		instance void Add (
			int64 first,
			int64 last
		) cil managed 
	{
		.maxstack 5
		.locals init (
			[0] valuetype Chunk*,
			[1] valuetype Chunk,
			[2] int32
		)

		IL_0000: ldarg.0
		IL_0001: ldfld int32 ChunkTable::Count
		IL_0006: ldarg.0
		IL_0007: ldfld int32 ChunkTable::capacity
		IL_000c: bne.un.s IL_0014

		IL_000e: ldarg.0
		IL_000f: call instance void ChunkTable::Grow()

		IL_0014: sizeof Chunk
		IL_001a: conv.i
		IL_001b: call void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
		IL_0020: stloc.0
		IL_0021: ldloc.0
		IL_0022: ldloca.s 1
		IL_0024: initobj Chunk
		IL_002a: ldloca.s 1
		IL_002c: ldarg.1
		IL_002d: stfld int64 Chunk::First
		IL_0032: ldloca.s 1
		IL_0034: ldarg.2
		IL_0035: stfld int64 Chunk::Last
		IL_003a: ldloca.s 1
		IL_003c: ldarg.1
		IL_003d: ldarg.2
		IL_003e: add
		IL_003f: ldarg.2
		IL_0040: ldarg.1
		IL_0041: sub
		IL_0042: ldc.i4.1
		IL_0043: conv.i8
		IL_0044: add
		IL_0045: mul
		IL_0046: ldc.i4.2
		IL_0047: conv.i8
		IL_0048: div
		IL_0049: stfld int64 Chunk::Total
		IL_004e: ldloc.1
		IL_004f: stobj Chunk
		IL_0054: ldarg.0
		IL_0055: ldfld valuetype Chunk** ChunkTable::slots
		IL_005a: ldarg.0
		IL_005b: ldarg.0
		IL_005c: ldfld int32 ChunkTable::Count
		IL_0061: stloc.2
		IL_0062: ldloc.2
		IL_0063: ldc.i4.1
		IL_0064: add
		IL_0065: stfld int32 ChunkTable::Count
		IL_006a: ldloc.2
		IL_006b: conv.i
		IL_006c: sizeof valuetype Chunk*
		IL_0072: mul
		IL_0073: add
		IL_0074: ldloc.0
		IL_0075: stind.i
		IL_0076: ret
	} // end of method ChunkTable::Add

	.method public hidebysig 
		instance int64 TotalAt (
			int32 index
		) cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: ldfld valuetype Chunk** ChunkTable::slots
		IL_0006: ldarg.1
		IL_0007: conv.i
		IL_0008: sizeof valuetype Chunk*
		IL_000e: mul
		IL_000f: add
		IL_0010: ldind.i
		IL_0011: ldfld int64 Chunk::Total
		IL_0016: ret
	} // end of method ChunkTable::TotalAt

	.method public final hidebysig newslot virtual 
		instance void Dispose () cil managed 
	{
		.maxstack 3
		.locals init (
			[0] int32
		)

		IL_0000: ldc.i4.0
		IL_0001: stloc.0
		IL_0002: br.s IL_001e
			IL_0004: ldarg.0
			IL_0005: ldfld valuetype Chunk** ChunkTable::slots
			IL_000a: ldloc.0
			IL_000b: conv.i
			IL_000c: sizeof valuetype Chunk*
			IL_0012: mul
			IL_0013: add
			IL_0014: ldind.i
			IL_0015: call void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
			IL_001a: ldloc.0
			IL_001b: ldc.i4.1
			IL_001c: add
			IL_001d: stloc.0

			IL_001e: ldloc.0
			IL_001f: ldarg.0
			IL_0020: ldfld int32 ChunkTable::Count
			IL_0025: blt.s IL_0004

		IL_0027: ldarg.0
		IL_0028: ldfld valuetype Chunk** ChunkTable::slots
		IL_002d: call void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
		IL_0032: ret
	} // end of method ChunkTable::Dispose

	.method public hidebysig specialname rtspecialname 
		instance void .ctor () cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: ldc.i4.2
		IL_0002: conv.i
		IL_0003: sizeof valuetype Chunk*
		IL_0009: conv.i
		IL_000a: call void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint, native uint)
		IL_000f: stfld valuetype Chunk** ChunkTable::slots
		IL_0014: ldarg.0
		IL_0015: ldc.i4.2
		IL_0016: stfld int32 ChunkTable::capacity
		IL_001b: ldarg.0
		IL_001c: call instance void [System.Runtime]System.Object::.ctor()
		IL_0021: ret
	} // end of method ChunkTable::.ctor

} // end of class ChunkTable

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 4
		.entrypoint
		.locals init (
			[0] class ChunkTable,
			[1] int32,
			[2] int32,
			[3] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: newobj instance void ChunkTable::.ctor()
		IL_0005: stloc.0
		.try
		{
			IL_0006: ldc.i4.0
			IL_0007: stloc.1
			IL_0008: br.s IL_0021
				IL_000a: ldloc.0
				IL_000b: ldloc.1
				IL_000c: ldc.i4.s 10
				IL_000e: mul
				IL_000f: conv.i8
				IL_0010: ldloc.1
				IL_0011: ldc.i4.s 10
				IL_0013: mul
				IL_0014: ldc.i4.s 9
				IL_0016: add
				IL_0017: conv.i8
				IL_0018: callvirt instance void ChunkTable::Add(int64, int64)
				IL_001d: ldloc.1
				IL_001e: ldc.i4.1
				IL_001f: add
				IL_0020: stloc.1

				IL_0021: ldloc.1
				IL_0022: ldc.i4.4
				IL_0023: blt.s IL_000a

			IL_0025: ldc.i4.0
			IL_0026: stloc.2
			IL_0027: br.s IL_0070
				IL_0029: ldc.i4.s 13
				IL_002b: ldc.i4.2
				IL_002c: newobj instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
				IL_0031: stloc.3
				IL_0032: ldloca.s 3
				IL_0034: ldstr "chunk "
				IL_0039: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
				IL_003e: ldloca.s 3
				IL_0040: ldloc.2
				IL_0041: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
				IL_0046: ldloca.s 3
				IL_0048: ldstr " total "
				IL_004d: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
				IL_0052: ldloca.s 3
				IL_0054: ldloc.0
				IL_0055: ldloc.2
				IL_0056: callvirt instance int64 ChunkTable::TotalAt(int32)
				IL_005b: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
				IL_0060: ldloca.s 3
				IL_0062: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
				IL_0067: call void [System.Console]System.Console::WriteLine(string)
				IL_006c: ldloc.2
				IL_006d: ldc.i4.1
				IL_006e: add
				IL_006f: stloc.2

				IL_0070: ldloc.2
				IL_0071: ldloc.0
				IL_0072: ldfld int32 ChunkTable::Count
				IL_0077: blt.s IL_0029

			IL_0079: leave.s IL_0085
		} // end .try
		finally
		{
			IL_007b: ldloc.0
			IL_007c: brfalse.s IL_0084

			IL_007e: ldloc.0
			IL_007f: callvirt instance void [System.Runtime]System.IDisposable::Dispose()

			IL_0084: endfinally
		} // end handler

		IL_0085: ret
	} // end of method Program::Main

} // end of class Program

