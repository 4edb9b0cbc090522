// Generated from boxed-handle-double-dispose.cs. Do not edit.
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
.assembly extern System.Memory
{
	.publickeytoken = (
		cc 7b 13 ff cd 2d dd 51
	)
	.ver 10:0:0:0
}
.assembly 'boxed-handle-double-dispose'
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

.module boxed-handle-double-dispose.dll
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

.class private auto ansi sealed beforefieldinit Link
	extends [System.Runtime]System.Object
{
	.field public int32 Checksum

	.method private hidebysig 
		instance void Transmit (
			uint8* data,
			int32 length,
			class [System.Runtime]System.IDisposable whenDone
		) cil managed 
	{
		.maxstack 4
		.locals init (
			[0] int32
		)

		IL_0000: ldc.i4.0
		IL_0001: stloc.0
		IL_0002: br.s IL_0022
			IL_0004: ldarg.0
			IL_0005: ldarg.0
			IL_0006: ldfld int32 Link::Checksum
			IL_000b: ldc.i4.s 31
			IL_000d: mul
			IL_000e: ldarg.1
			IL_000f: ldloc.0
			IL_0010: add
			IL_0011: ldind.u1
			IL_0012: add
			IL_0013: ldc.i4 65521
			IL_0018: rem
			IL_0019: stfld int32 Link::Checksum
			IL_001e: ldloc.0
			IL_001f: ldc.i4.1
			IL_0020: add
			IL_0021: stloc.0

			IL_0022: ldloc.0
			IL_0023: ldarg.2
			IL_0024: blt.s IL_0004

		IL_0026: ldarg.3
		IL_0027: callvirt instance void [System.Runtime]System.IDisposable::Dispose()
		IL_002c: ret
	} // end of method Link::Transmit

	.method public hidebysig 
		instance void Send (
			valuetype [System.Runtime]System.Memory`1<uint8> payload
		) cil managed 
	{
		.maxstack 4
		.locals init (
			[0] valuetype [System.Runtime]System.Buffers.MemoryHandle
		)

		IL_0000: ldarga.s payload
		IL_0002: call instance valuetype [System.Runtime]System.Buffers.MemoryHandle valuetype [System.Runtime]System.Memory`1<uint8>::Pin()
		IL_0007: stloc.0
		.try
		{
			IL_0008: ldarg.0
			IL_0009: ldloca.s 0
			IL_000b: call instance void* [System.Runtime]System.Buffers.MemoryHandle::get_Pointer()
			IL_0010: ldarga.s payload
			IL_0012: call instance int32 valuetype [System.Runtime]System.Memory`1<uint8>::get_Length()
			IL_0017: ldloc.0
			IL_0018: box [System.Runtime]System.Buffers.MemoryHandle
			IL_001d: call instance void Link::Transmit(uint8*, int32, class [System.Runtime]System.IDisposable)
			IL_0022: leave.s IL_002c
		} // end .try
		finally
		{
			IL_0024: ldloca.s 0
			IL_0026: call instance void [System.Runtime]System.Buffers.MemoryHandle::Dispose()
			IL_002b: endfinally
		} // end handler

		IL_002c: ret
	} // end of method Link::Send

	.method public hidebysig specialname rtspecialname 
		instance void .ctor () cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: call instance void [System.Runtime]System.Object::.ctor()
		IL_0006: ret
	} // end of method Link::.ctor

} // end of class Link

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 3
		.entrypoint
		.locals init (
			[0] class Link,
			[1] uint8[],
			[2] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
			[3] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: newobj instance void Link::.ctor()
		IL_0005: stloc.0
		IL_0006: ldc.i4.6
		IL_0007: newarr [System.Runtime]System.Byte
		IL_000c: dup
		IL_000d: ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=6' '<PrivateImplementationDetails>'::'58D73208ACAE95E8CA59B7D0049A3242914F1A0C79DE5C88C859C59ECCB7DCF9'
		IL_0012: call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
		IL_0017: stloc.1
		IL_0018: ldloca.s 2
		IL_001a: ldc.i4.s 14
		IL_001c: ldc.i4.1
		IL_001d: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_0022: ldloca.s 2
		IL_0024: ldstr "sending "
		IL_0029: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_002e: ldloca.s 2
		IL_0030: ldloc.1
		IL_0031: ldlen
		IL_0032: conv.i4
		IL_0033: ldc.i4.2
		IL_0034: sub
		IL_0035: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_003a: ldloca.s 2
		IL_003c: ldstr " bytes"
		IL_0041: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_0046: ldloca.s 2
		IL_0048: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_004d: call void [System.Console]System.Console::WriteLine(string)
		IL_0052: ldloc.0
		IL_0053: ldloc.1
		IL_0054: ldc.i4.2
		IL_0055: call valuetype [System.Runtime]System.Memory`1<!!0> [System.Memory]System.MemoryExtensions::AsMemory<uint8>(!!0[], int32)
		IL_005a: callvirt instance void Link::Send(valuetype [System.Runtime]System.Memory`1<uint8>)
		IL_005f: ldloca.s 3
		IL_0061: ldc.i4.s 9
		IL_0063: ldc.i4.1
		IL_0064: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_0069: ldloca.s 3
		IL_006b: ldstr "checksum "
		IL_0070: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_0075: ldloca.s 3
		IL_0077: ldloc.0
		IL_0078: ldfld int32 Link::Checksum
		IL_007d: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_0082: ldloca.s 3
		IL_0084: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_0089: call void [System.Console]System.Console::WriteLine(string)
		IL_008e: ret
	} // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
	extends [System.Runtime]System.Object
{
	.custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (
		01 00 00 00
	)
	.class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=6'
		extends [System.Runtime]System.ValueType
	{
		.pack 1
		.size 6

	} // end of class __StaticArrayInitTypeSize=6


	.field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=6' '58D73208ACAE95E8CA59B7D0049A3242914F1A0C79DE5C88C859C59ECCB7DCF9' at I_00002A60
	.data cil I_00002A60 = bytearray (
		09 08 07 06 05 04
	)

} // end of class <PrivateImplementationDetails>

