// Generated from frozen-segment-field.cs. Do not edit.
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
.assembly 'frozen-segment-field'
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

.module frozen-segment-field.dll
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

.class private auto ansi sealed beforefieldinit Product
	extends [System.Runtime]System.Object
{
	.field public int64 Code
	.field public int32[] Prices

	.method public hidebysig specialname rtspecialname 
		instance void .ctor () cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: call instance void [System.Runtime]System.Object::.ctor()
		IL_0006: ret
	} // end of method Product::.ctor

} // end of class Product

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.field private static literal int32 ProductSize = int32(32)

	.method private hidebysig static 
		class Product NewFrozenProduct () cil managed 
	{
		.maxstack 6
		.locals init (
			[0] native int*,
			[1] native int,
			[2] valuetype [System.Runtime]System.RuntimeTypeHandle
		)

		IL_0000: ldc.i4.s 32
		IL_0002: conv.i
		IL_0003: call void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
		IL_0008: stloc.0
		IL_0009: ldloc.0
		IL_000a: sizeof [System.Runtime]System.IntPtr
		IL_0010: add
		IL_0011: ldtoken Product
		IL_0016: call class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
		IL_001b: callvirt instance valuetype [System.Runtime]System.RuntimeTypeHandle [System.Runtime]System.Type::get_TypeHandle()
		IL_0020: stloc.2
		IL_0021: ldloca.s 2
		IL_0023: call instance native int [System.Runtime]System.RuntimeTypeHandle::get_Value()
		IL_0028: stind.i
		IL_0029: ldtoken [System.Runtime]System.GC
		IL_002e: call class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
		IL_0033: ldstr "_RegisterFrozenSegment"
		IL_0038: ldc.i4.s 40
		IL_003a: call instance class [System.Runtime]System.Reflection.MethodInfo [System.Runtime]System.Type::GetMethod(string, valuetype [System.Runtime]System.Reflection.BindingFlags)
		IL_003f: ldnull
		IL_0040: ldc.i4.2
		IL_0041: newarr [System.Runtime]System.Object
		IL_0046: dup
		IL_0047: ldc.i4.0
		IL_0048: ldloc.0
		IL_0049: box [System.Runtime]System.IntPtr
		IL_004e: stelem.ref
		IL_004f: dup
		IL_0050: ldc.i4.1
		IL_0051: ldc.i4.s 32
		IL_0053: conv.i
		IL_0054: box [System.Runtime]System.IntPtr
		IL_0059: stelem.ref
		IL_005a: callvirt instance object [System.Runtime]System.Reflection.MethodBase::Invoke(object, object[])
		IL_005f: pop
		IL_0060: ldloc.0
		IL_0061: sizeof [System.Runtime]System.IntPtr
		IL_0067: add
		IL_0068: stloc.1
		IL_0069: ldloca.s 1
		IL_006b: call !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<native int, class Product>(!!0&)
		IL_0070: ldind.ref
		IL_0071: ret
	} // end of method Program::NewFrozenProduct

	.method private hidebysig static 
		string Describe (
			class Product product
		) cil managed 
	{
		.maxstack 4
		.locals init (
			[0] int32[],
			[1] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: ldarg.0
		IL_0001: ldfld int32[] Product::Prices
		IL_0006: stloc.0
		IL_0007: ldloca.s 1
		IL_0009: ldc.i4.s 19
		IL_000b: ldc.i4.3
		IL_000c: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_0011: ldloca.s 1
		IL_0013: ldstr "product "
		IL_0018: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_001d: ldloca.s 1
		IL_001f: ldarg.0
		IL_0020: ldfld int64 Product::Code
		IL_0025: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
		IL_002a: ldloca.s 1
		IL_002c: ldstr " costs "
		IL_0031: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_0036: ldloca.s 1
		IL_0038: ldloc.0
		IL_0039: ldc.i4.0
		IL_003a: ldelem.i4
		IL_003b: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_0040: ldloca.s 1
		IL_0042: ldstr " to "
		IL_0047: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_004c: ldloca.s 1
		IL_004e: ldloc.0
		IL_004f: ldloc.0
		IL_0050: ldlen
		IL_0051: conv.i4
		IL_0052: ldc.i4.1
		IL_0053: sub
		IL_0054: ldelem.i4
		IL_0055: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_005a: ldloca.s 1
		IL_005c: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_0061: ret
	} // end of method Program::Describe

	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 3
		.entrypoint
		.locals init (
			[0] class Product,
			[1] int32[]
		)

		IL_0000: call class Product Program::NewFrozenProduct()
		IL_0005: stloc.0
		IL_0006: ldloc.0
		IL_0007: ldc.i4 7120
		IL_000c: conv.i8
		IL_000d: stfld int64 Product::Code
		IL_0012: ldc.i4.3
		IL_0013: newarr [System.Runtime]System.Int32
		IL_0018: dup
		IL_0019: ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::BECEA88685067FE5287990EED0350A40D9BFE8E0C8B7B6C5F9FBF887D6AF805C
		IL_001e: call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
		IL_0023: stloc.1
		IL_0024: ldloc.0
		IL_0025: ldloc.1
		IL_0026: stfld int32[] Product::Prices
		IL_002b: ldloc.0
		IL_002c: call string Program::Describe(class Product)
		IL_0031: call void [System.Console]System.Console::WriteLine(string)
		IL_0036: ldloc.1
		IL_0037: call void [System.Runtime]System.GC::KeepAlive(object)
		IL_003c: ret
	} // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
	extends [System.Runtime]System.Object
{
	.custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (
		01 00 00 00
	)
	.class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=12'
		extends [System.Runtime]System.ValueType
	{
		.pack 1
		.size 12

	} // end of class __StaticArrayInitTypeSize=12


	.field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' BECEA88685067FE5287990EED0350A40D9BFE8E0C8B7B6C5F9FBF887D6AF805C at I_00002B30
	.data cil I_00002B30 = bytearray (
		5f 00 00 00 6e 00 00 00 8c 00 00 00
	)

} // end of class <PrivateImplementationDetails>

