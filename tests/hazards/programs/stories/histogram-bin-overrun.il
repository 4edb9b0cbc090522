// Generated from histogram-bin-overrun.cs. Do not edit.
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
.assembly 'histogram-bin-overrun'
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

.module histogram-bin-overrun.dll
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

.class private auto ansi abstract sealed beforefieldinit Levels
	extends [System.Runtime]System.Object
{
	.method public hidebysig static 
		int32 Dominant (
			valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> pixels,
			int32 levels
		) cil managed 
	{
		.maxstack 3
		.locals init (
			[0] int32[],
			[1] int32&,
			[2] int32,
			[3] valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>,
			[4] int32,
			[5] uint8,
			[6] int32
		)

		IL_0000: ldarg.1
		IL_0001: newarr [System.Runtime]System.Int32
		IL_0006: stloc.0
		IL_0007: ldloc.0
		IL_0008: call !!0& [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::GetArrayDataReference<int32>(!!0[])
		IL_000d: stloc.1
		IL_000e: ldarg.0
		IL_000f: stloc.3
		IL_0010: ldc.i4.0
		IL_0011: stloc.s 4
		IL_0013: br.s IL_003c
			IL_0015: ldloca.s 3
			IL_0017: ldloc.s 4
			IL_0019: call instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::get_Item(int32)
			IL_001e: ldind.u1
			IL_001f: stloc.s 5
			IL_0021: ldloc.1
			IL_0022: ldloc.s 5
			IL_0024: ldarg.1
			IL_0025: mul
			IL_0026: ldc.i4 255
			IL_002b: div
			IL_002c: call !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
			IL_0031: dup
			IL_0032: ldind.i4
			IL_0033: ldc.i4.1
			IL_0034: add
			IL_0035: stind.i4
			IL_0036: ldloc.s 4
			IL_0038: ldc.i4.1
			IL_0039: add
			IL_003a: stloc.s 4

			IL_003c: ldloc.s 4
			IL_003e: ldloca.s 3
			IL_0040: call instance int32 valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::get_Length()
			IL_0045: blt.s IL_0015

		IL_0047: ldc.i4.0
		IL_0048: stloc.2
		IL_0049: ldc.i4.1
		IL_004a: stloc.s 6
		IL_004c: br.s IL_0060
			IL_004e: ldloc.0
			IL_004f: ldloc.s 6
			IL_0051: ldelem.i4
			IL_0052: ldloc.0
			IL_0053: ldloc.2
			IL_0054: ldelem.i4
			IL_0055: ble.s IL_005a

			IL_0057: ldloc.s 6
			IL_0059: stloc.2

			IL_005a: ldloc.s 6
			IL_005c: ldc.i4.1
			IL_005d: add
			IL_005e: stloc.s 6

			IL_0060: ldloc.s 6
			IL_0062: ldarg.1
			IL_0063: blt.s IL_004e

		IL_0065: ldloc.2
		IL_0066: ret
	} // end of method Levels::Dominant

} // end of class Levels

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 3
		.entrypoint
		.locals init (
			[0] uint8[],
			[1] uint8[],
			[2] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
			[3] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: ldc.i4.7
		IL_0001: newarr [System.Runtime]System.Byte
		IL_0006: dup
		IL_0007: ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '<PrivateImplementationDetails>'::'7DDA0834ACBA667E86560C2B2B667ACC79493C05EA0D4AC8B83031DFB4CFD86D'
		IL_000c: call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
		IL_0011: stloc.0
		IL_0012: ldc.i4.7
		IL_0013: newarr [System.Runtime]System.Byte
		IL_0018: dup
		IL_0019: ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '<PrivateImplementationDetails>'::'1CCA1C3C1FB369A1FF2810B1F430795B6EA6A9E52C08E1801856C72CF9AC63DD'
		IL_001e: call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
		IL_0023: stloc.1
		IL_0024: ldloca.s 2
		IL_0026: ldc.i4.5
		IL_0027: ldc.i4.1
		IL_0028: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_002d: ldloca.s 2
		IL_002f: ldstr "dusk "
		IL_0034: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_0039: ldloca.s 2
		IL_003b: ldloc.0
		IL_003c: call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
		IL_0041: ldc.i4.8
		IL_0042: call int32 Levels::Dominant(valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>, int32)
		IL_0047: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_004c: ldloca.s 2
		IL_004e: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_0053: call void [System.Console]System.Console::WriteLine(string)
		IL_0058: ldloca.s 3
		IL_005a: ldc.i4.5
		IL_005b: ldc.i4.1
		IL_005c: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_0061: ldloca.s 3
		IL_0063: ldstr "noon "
		IL_0068: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_006d: ldloca.s 3
		IL_006f: ldloc.1
		IL_0070: call valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
		IL_0075: ldc.i4.8
		IL_0076: call int32 Levels::Dominant(valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>, int32)
		IL_007b: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_0080: ldloca.s 3
		IL_0082: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_0087: call void [System.Console]System.Console::WriteLine(string)
		IL_008c: ret
	} // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
	extends [System.Runtime]System.Object
{
	.custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (
		01 00 00 00
	)
	.class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=7'
		extends [System.Runtime]System.ValueType
	{
		.pack 1
		.size 7

	} // end of class __StaticArrayInitTypeSize=7


	.field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '1CCA1C3C1FB369A1FF2810B1F430795B6EA6A9E52C08E1801856C72CF9AC63DD' at I_00002A18
	.data cil I_00002A18 = bytearray (
		aa b4 af ff c9 a6 5a
	)
	.field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '7DDA0834ACBA667E86560C2B2B667ACC79493C05EA0D4AC8B83031DFB4CFD86D' at I_00002A20
	.data cil I_00002A20 = bytearray (
		0c 28 2c 33 46 26 82
	)

} // end of class <PrivateImplementationDetails>

