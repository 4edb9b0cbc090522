// Generated from legal-aspointer-immovable.cs. Do not edit.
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
.assembly 'legal-aspointer-immovable'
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

.module legal-aspointer-immovable.dll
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

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		int32* AddressOf (
			valuetype [System.Runtime]System.Span`1<int32> items
		) cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: call !!0& [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::GetReference<int32>(valuetype [System.Runtime]System.Span`1<!!0>)
		IL_0006: call void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
		IL_000b: ret
	} // end of method Program::AddressOf

	.method private hidebysig static 
		int32* Escape (
			int32[] items
		) cil managed 
	{
		.maxstack 2
		.locals init (
			[0] int32*,
			[1] int32[] pinned
		)

		IL_0000: ldarg.0
		IL_0001: dup
		IL_0002: stloc.1
		IL_0003: brfalse.s IL_000a

		IL_0005: ldloc.1
		IL_0006: ldlen
		IL_0007: conv.i4
		IL_0008: brtrue.s IL_000f

		IL_000a: ldc.i4.0
		IL_000b: conv.u
		IL_000c: stloc.0
		IL_000d: br.s IL_0018

		IL_000f: ldloc.1
		IL_0010: ldc.i4.0
		IL_0011: ldelema [System.Runtime]System.Int32
		IL_0016: conv.u
		IL_0017: stloc.0

		IL_0018: ldloc.0
		IL_0019: ret
	} // end of method Program::Escape

	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 4
		.entrypoint
		.locals init (
			[0] int32[],
			[1] valuetype [System.Runtime]System.Span`1<int32>,
			[2] int32*,
			[3] int32*,
			[4] int32*,
			[5] int32*,
			[6] int32,
			[7] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: ldc.i4.6
		IL_0001: ldc.i4.1
		IL_0002: call !!0[] [System.Runtime]System.GC::AllocateArray<int32>(int32, bool)
		IL_0007: stloc.0
		IL_0008: ldloca.s 1
		IL_000a: ldc.i4.6
		IL_000b: conv.i
		IL_000c: ldc.i4.4
		IL_000d: conv.i
		IL_000e: call void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint, native uint)
		IL_0013: ldc.i4.6
		IL_0014: call instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
		IL_0019: ldloc.0
		IL_001a: call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
		IL_001f: call int32* Program::AddressOf(valuetype [System.Runtime]System.Span`1<int32>)
		IL_0024: stloc.2
		IL_0025: ldloc.1
		IL_0026: call int32* Program::AddressOf(valuetype [System.Runtime]System.Span`1<int32>)
		IL_002b: stloc.3
		IL_002c: ldloc.0
		IL_002d: call int32* Program::Escape(int32[])
		IL_0032: stloc.s 4
		IL_0034: ldloc.0
		IL_0035: ldc.i4.5
		IL_0036: call native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::UnsafeAddrOfPinnedArrayElement<int32>(!!0[], int32)
		IL_003b: stloc.s 5
		IL_003d: ldc.i4.0
		IL_003e: stloc.s 6
		IL_0040: br.s IL_006e
			IL_0042: call void [System.Runtime]System.GC::Collect()
			IL_0047: ldloc.2
			IL_0048: ldloc.s 6
			IL_004a: conv.i
			IL_004b: ldc.i4.4
			IL_004c: mul
			IL_004d: add
			IL_004e: ldloc.s 6
			IL_0050: ldloc.s 6
			IL_0052: mul
			IL_0053: stind.i4
			IL_0054: ldloc.3
			IL_0055: ldloc.s 6
			IL_0057: conv.i
			IL_0058: ldc.i4.4
			IL_0059: mul
			IL_005a: add
			IL_005b: ldloc.s 4
			IL_005d: ldloc.s 6
			IL_005f: conv.i
			IL_0060: ldc.i4.4
			IL_0061: mul
			IL_0062: add
			IL_0063: ldind.i4
			IL_0064: ldc.i4.s 100
			IL_0066: add
			IL_0067: stind.i4
			IL_0068: ldloc.s 6
			IL_006a: ldc.i4.1
			IL_006b: add
			IL_006c: stloc.s 6

			IL_006e: ldloc.s 6
			IL_0070: ldc.i4.6
			IL_0071: blt.s IL_0042

		IL_0073: ldloc.s 5
		IL_0075: dup
		IL_0076: ldind.i4
		IL_0077: ldc.i4.1
		IL_0078: add
		IL_0079: stind.i4
		IL_007a: ldloca.s 7
		IL_007c: ldc.i4.2
		IL_007d: ldc.i4.3
		IL_007e: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_0083: ldloca.s 7
		IL_0085: ldloc.0
		IL_0086: ldc.i4.4
		IL_0087: ldelem.i4
		IL_0088: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_008d: ldloca.s 7
		IL_008f: ldstr " "
		IL_0094: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_0099: ldloca.s 7
		IL_009b: ldloc.0
		IL_009c: ldc.i4.5
		IL_009d: ldelem.i4
		IL_009e: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_00a3: ldloca.s 7
		IL_00a5: ldstr " "
		IL_00aa: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_00af: ldloca.s 7
		IL_00b1: ldloca.s 1
		IL_00b3: ldc.i4.5
		IL_00b4: call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
		IL_00b9: ldind.i4
		IL_00ba: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_00bf: ldloca.s 7
		IL_00c1: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_00c6: call void [System.Console]System.Console::WriteLine(string)
		IL_00cb: ldloc.3
		IL_00cc: call void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
		IL_00d1: ldloc.0
		IL_00d2: call void [System.Runtime]System.GC::KeepAlive(object)
		IL_00d7: ret
	} // end of method Program::Main

} // end of class Program

