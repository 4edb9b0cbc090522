// Generated from span-outlives-finalizer.cs. Do not edit.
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
.assembly 'span-outlives-finalizer'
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

.module span-outlives-finalizer.dll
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

.class private auto ansi sealed beforefieldinit Column
	extends [System.Runtime]System.Object
{
	.field private initonly int32* block
	.field private initonly int32 rows

	.method public hidebysig specialname rtspecialname 
		instance void .ctor (
			int32 count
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
		IL_0008: stfld int32 Column::rows
		IL_000d: ldarg.0
		IL_000e: ldarg.1
		IL_000f: conv.i
		IL_0010: ldc.i4.4
		IL_0011: conv.i
		IL_0012: call void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint, native uint)
		IL_0017: stfld int32* Column::block
		IL_001c: ldc.i4.0
		IL_001d: stloc.0
		IL_001e: br.s IL_0033
			IL_0020: ldarg.0
			IL_0021: ldfld int32* Column::block
			IL_0026: ldloc.0
			IL_0027: conv.i
			IL_0028: ldc.i4.4
			IL_0029: mul
			IL_002a: add
			IL_002b: ldloc.0
			IL_002c: ldc.i4.3
			IL_002d: mul
			IL_002e: stind.i4
			IL_002f: ldloc.0
			IL_0030: ldc.i4.1
			IL_0031: add
			IL_0032: stloc.0

			IL_0033: ldloc.0
			IL_0034: ldarg.1
			IL_0035: blt.s IL_0020

		IL_0037: ret
	} // end of method Column::.ctor

	.method public hidebysig 
		instance valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Values () cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: ldfld int32* Column::block
		IL_0006: ldarg.0
		IL_0007: ldfld int32 Column::rows
		IL_000c: newobj instance void valuetype [System.Runtime]System.ReadOnlySpan`1<int32>::.ctor(void*, int32)
		IL_0011: ret
	} // end of method Column::Values

	.method family hidebysig virtual 
		instance void Finalize () cil managed 
	{
		.override method instance void [System.Runtime]System.Object::Finalize()
		.maxstack 1

		.try
		{
			IL_0000: ldarg.0
			IL_0001: ldfld int32* Column::block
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
	} // end of method Column::Finalize

} // end of class Column

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Load () cil managed noinlining 
	{
		.maxstack 8

		IL_0000: ldc.i4 200
		IL_0005: newobj instance void Column::.ctor(int32)
		IL_000a: call instance valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Column::Values()
		IL_000f: ret
	} // end of method Program::Load

	.method private hidebysig static 
		int32 RecentTotal (
			valuetype [System.Runtime]System.ReadOnlySpan`1<int32> values
		) cil managed 
	{
		.maxstack 3
		.locals init (
			[0] int32,
			[1] int32
		)

		IL_0000: ldc.i4.0
		IL_0001: stloc.0
		IL_0002: ldarga.s values
		IL_0004: call instance int32 valuetype [System.Runtime]System.ReadOnlySpan`1<int32>::get_Length()
		IL_0009: ldc.i4.s 10
		IL_000b: sub
		IL_000c: stloc.1
		IL_000d: br.s IL_001f
			IL_000f: ldloc.0
			IL_0010: ldarga.s values
			IL_0012: ldloc.1
			IL_0013: call instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) valuetype [System.Runtime]System.ReadOnlySpan`1<int32>::get_Item(int32)
			IL_0018: ldind.i4
			IL_0019: add
			IL_001a: stloc.0
			IL_001b: ldloc.1
			IL_001c: ldc.i4.1
			IL_001d: add
			IL_001e: stloc.1

			IL_001f: ldloc.1
			IL_0020: ldarga.s values
			IL_0022: call instance int32 valuetype [System.Runtime]System.ReadOnlySpan`1<int32>::get_Length()
			IL_0027: blt.s IL_000f

		IL_0029: ldloc.0
		IL_002a: ret
	} // end of method Program::RecentTotal

	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 3
		.entrypoint
		.locals init (
			[0] int32,
			[1] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: call valuetype [System.Runtime]System.ReadOnlySpan`1<int32> Program::Load()
		IL_0005: call void [System.Runtime]System.GC::Collect()
		IL_000a: call void [System.Runtime]System.GC::WaitForPendingFinalizers()
		IL_000f: call int32 Program::RecentTotal(valuetype [System.Runtime]System.ReadOnlySpan`1<int32>)
		IL_0014: stloc.0
		IL_0015: ldloca.s 1
		IL_0017: ldc.i4.s 20
		IL_0019: ldc.i4.1
		IL_001a: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_001f: ldloca.s 1
		IL_0021: ldstr "last ten rows total "
		IL_0026: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_002b: ldloca.s 1
		IL_002d: ldloc.0
		IL_002e: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_0033: ldloca.s 1
		IL_0035: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_003a: call void [System.Console]System.Console::WriteLine(string)
		IL_003f: ret
	} // end of method Program::Main

} // end of class Program

