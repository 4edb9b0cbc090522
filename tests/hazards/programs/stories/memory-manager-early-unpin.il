// Generated from memory-manager-early-unpin.cs. Do not edit.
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
.assembly 'memory-manager-early-unpin'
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

.module memory-manager-early-unpin.dll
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

.class private auto ansi sealed beforefieldinit SampleView
	extends class [System.Runtime]System.Buffers.MemoryManager`1<int16>
{
	.field private initonly uint8[] bytes
	.field private initonly int16* samples

	.method public hidebysig specialname rtspecialname 
		instance void .ctor (
			uint8[] raw
		) cil managed 
	{
		.maxstack 2
		.locals init (
			[0] valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle
		)

		IL_0000: ldarg.0
		IL_0001: call instance void class [System.Runtime]System.Buffers.MemoryManager`1<int16>::.ctor()
		IL_0006: ldarg.0
		IL_0007: ldarg.1
		IL_0008: stfld uint8[] SampleView::bytes
		IL_000d: ldarg.1
		IL_000e: ldc.i4.3
		IL_000f: call valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object, valuetype [System.Runtime]System.Runtime.InteropServices.GCHandleType)
		IL_0014: stloc.0
		IL_0015: ldarg.0
		IL_0016: ldloca.s 0
		IL_0018: call instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
		IL_001d: stfld int16* SampleView::samples
		IL_0022: ldloca.s 0
		IL_0024: call instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
		IL_0029: ret
	} // end of method SampleView::.ctor

	.method public hidebysig virtual 
		instance valuetype [System.Runtime]System.Span`1<int16> GetSpan () cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: ldfld int16* SampleView::samples
		IL_0006: ldarg.0
		IL_0007: ldfld uint8[] SampleView::bytes
		IL_000c: ldlen
		IL_000d: conv.i4
		IL_000e: ldc.i4.2
		IL_000f: div
		IL_0010: newobj instance void valuetype [System.Runtime]System.Span`1<int16>::.ctor(void*, int32)
		IL_0015: ret
	} // end of method SampleView::GetSpan

	.method public hidebysig virtual 
		instance valuetype [System.Runtime]System.Buffers.MemoryHandle Pin (
			[opt] int32 elementIndex
		) cil managed 
	{
		.param [1] = int32(0)
		.maxstack 3
		.locals init (
			[0] valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle
		)

		IL_0000: ldarg.0
		IL_0001: ldfld int16* SampleView::samples
		IL_0006: ldarg.1
		IL_0007: conv.i
		IL_0008: ldc.i4.2
		IL_0009: mul
		IL_000a: add
		IL_000b: ldloca.s 0
		IL_000d: initobj [System.Runtime]System.Runtime.InteropServices.GCHandle
		IL_0013: ldloc.0
		IL_0014: ldnull
		IL_0015: newobj instance void [System.Runtime]System.Buffers.MemoryHandle::.ctor(void*, valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle, class [System.Runtime]System.Buffers.IPinnable)
		IL_001a: ret
	} // end of method SampleView::Pin

	.method public hidebysig virtual 
		instance void Unpin () cil managed 
	{
		.maxstack 8

		IL_0000: ret
	} // end of method SampleView::Unpin

	.method family hidebysig virtual 
		instance void Dispose (
			bool disposing
		) cil managed 
	{
		.maxstack 8

		IL_0000: ret
	} // end of method SampleView::Dispose

} // end of class SampleView

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		int32 Peak (
			valuetype [System.Runtime]System.Memory`1<int16> audio
		) cil managed 
	{
		.maxstack 2
		.locals init (
			[0] int32,
			[1] valuetype [System.Runtime]System.Span`1<int16>,
			[2] int32,
			[3] int16
		)

		IL_0000: ldc.i4.0
		IL_0001: stloc.0
		IL_0002: ldarga.s audio
		IL_0004: call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Memory`1<int16>::get_Span()
		IL_0009: stloc.1
		IL_000a: ldc.i4.0
		IL_000b: stloc.2
		IL_000c: br.s IL_0029
			IL_000e: ldloca.s 1
			IL_0010: ldloc.2
			IL_0011: call instance !0& valuetype [System.Runtime]System.Span`1<int16>::get_Item(int32)
			IL_0016: ldind.i2
			IL_0017: stloc.3
			IL_0018: ldloc.0
			IL_0019: ldloc.3
			IL_001a: call int32 [System.Runtime]System.Math::Abs(int32)
			IL_001f: call int32 [System.Runtime]System.Math::Max(int32, int32)
			IL_0024: stloc.0
			IL_0025: ldloc.2
			IL_0026: ldc.i4.1
			IL_0027: add
			IL_0028: stloc.2

			IL_0029: ldloc.2
			IL_002a: ldloca.s 1
			IL_002c: call instance int32 valuetype [System.Runtime]System.Span`1<int16>::get_Length()
			IL_0031: blt.s IL_000e

		IL_0033: ldloc.0
		IL_0034: ret
	} // end of method Program::Peak

	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 3
		.entrypoint
		.locals init (
			[0] class SampleView,
			[1] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
			[2] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
			[3] valuetype [System.Runtime]System.Memory`1<int16>
		)

		IL_0000: ldc.i4.8
		IL_0001: newarr [System.Runtime]System.Byte
		IL_0006: dup
		IL_0007: ldtoken field int64 '<PrivateImplementationDetails>'::B61DCF0901EFF21913D083522FCBA337DB80CC71FA58ED8ED0F97FACD7AB9EFF
		IL_000c: call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
		IL_0011: newobj instance void SampleView::.ctor(uint8[])
		IL_0016: stloc.0
		.try
		{
			IL_0017: ldc.i4.s 11
			IL_0019: ldc.i4.1
			IL_001a: newobj instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
			IL_001f: stloc.1
			IL_0020: ldloca.s 1
			IL_0022: ldstr "whole clip "
			IL_0027: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
			IL_002c: ldloca.s 1
			IL_002e: ldloc.0
			IL_002f: callvirt instance valuetype [System.Runtime]System.Memory`1<!0> class [System.Runtime]System.Buffers.MemoryManager`1<int16>::get_Memory()
			IL_0034: call int32 Program::Peak(valuetype [System.Runtime]System.Memory`1<int16>)
			IL_0039: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
			IL_003e: ldloca.s 1
			IL_0040: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
			IL_0045: call void [System.Console]System.Console::WriteLine(string)
			IL_004a: ldc.i4.s 12
			IL_004c: ldc.i4.1
			IL_004d: newobj instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
			IL_0052: stloc.2
			IL_0053: ldloca.s 2
			IL_0055: ldstr "second half "
			IL_005a: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
			IL_005f: ldloca.s 2
			IL_0061: ldloc.0
			IL_0062: callvirt instance valuetype [System.Runtime]System.Memory`1<!0> class [System.Runtime]System.Buffers.MemoryManager`1<int16>::get_Memory()
			IL_0067: stloc.3
			IL_0068: ldloca.s 3
			IL_006a: ldc.i4.2
			IL_006b: call instance valuetype [System.Runtime]System.Memory`1<!0> valuetype [System.Runtime]System.Memory`1<int16>::Slice(int32)
			IL_0070: call int32 Program::Peak(valuetype [System.Runtime]System.Memory`1<int16>)
			IL_0075: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
			IL_007a: ldloca.s 2
			IL_007c: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
			IL_0081: call void [System.Console]System.Console::WriteLine(string)
			IL_0086: leave.s IL_0092
		} // end .try
		finally
		{
			IL_0088: ldloc.0
			IL_0089: brfalse.s IL_0091

			IL_008b: ldloc.0
			IL_008c: callvirt instance void [System.Runtime]System.IDisposable::Dispose()

			IL_0091: endfinally
		} // end handler

		IL_0092: ret
	} // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
	extends [System.Runtime]System.Object
{
	.custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (
		01 00 00 00
	)
	.field assembly static initonly int64 B61DCF0901EFF21913D083522FCBA337DB80CC71FA58ED8ED0F97FACD7AB9EFF at I_00002B90
	.data cil I_00002B90 = bytearray (
		10 00 00 fe 2c 01 f6 ff
	)

} // end of class <PrivateImplementationDetails>

