// Generated from span-from-aspointer.cs. Do not edit.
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
.assembly 'span-from-aspointer'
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

.module span-from-aspointer.dll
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

.class private sequential ansi sealed beforefieldinit LastThree
	extends [System.Runtime]System.ValueType
{
	.field private int32 newest
	.field private int32 middle
	.field private int32 oldest

	.method public hidebysig 
		instance void Push (
			int32 'value'
		) cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: ldarg.0
		IL_0002: ldfld int32 LastThree::middle
		IL_0007: stfld int32 LastThree::oldest
		IL_000c: ldarg.0
		IL_000d: ldarg.0
		IL_000e: ldfld int32 LastThree::newest
		IL_0013: stfld int32 LastThree::middle
		IL_0018: ldarg.0
		IL_0019: ldarg.1
		IL_001a: stfld int32 LastThree::newest
		IL_001f: ret
	} // end of method LastThree::Push

	.method public hidebysig 
		instance valuetype [System.Runtime]System.Span`1<int32> Items () cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: ldflda int32 LastThree::newest
		IL_0006: call void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
		IL_000b: ldc.i4.3
		IL_000c: newobj instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
		IL_0011: ret
	} // end of method LastThree::Items

} // end of class LastThree

.class private auto ansi sealed beforefieldinit Thermometer
	extends [System.Runtime]System.Object
{
	.field private valuetype LastThree history

	.method public hidebysig 
		instance int32 Smooth (
			int32 reading
		) cil managed 
	{
		.maxstack 2
		.locals init (
			[0] int32,
			[1] valuetype [System.Runtime]System.Span`1<int32>,
			[2] int32,
			[3] int32
		)

		IL_0000: ldarg.0
		IL_0001: ldflda valuetype LastThree Thermometer::history
		IL_0006: ldarg.1
		IL_0007: call instance void LastThree::Push(int32)
		IL_000c: ldc.i4.0
		IL_000d: stloc.0
		IL_000e: ldarg.0
		IL_000f: ldflda valuetype LastThree Thermometer::history
		IL_0014: call instance valuetype [System.Runtime]System.Span`1<int32> LastThree::Items()
		IL_0019: stloc.1
		IL_001a: ldc.i4.0
		IL_001b: stloc.2
		IL_001c: br.s IL_0030
			IL_001e: ldloca.s 1
			IL_0020: ldloc.2
			IL_0021: call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
			IL_0026: ldind.i4
			IL_0027: stloc.3
			IL_0028: ldloc.0
			IL_0029: ldloc.3
			IL_002a: add
			IL_002b: stloc.0
			IL_002c: ldloc.2
			IL_002d: ldc.i4.1
			IL_002e: add
			IL_002f: stloc.2

			IL_0030: ldloc.2
			IL_0031: ldloca.s 1
			IL_0033: call instance int32 valuetype [System.Runtime]System.Span`1<int32>::get_Length()
			IL_0038: blt.s IL_001e

		IL_003a: ldloc.0
		IL_003b: ldc.i4.3
		IL_003c: div
		IL_003d: ret
	} // end of method Thermometer::Smooth

	.method public hidebysig specialname rtspecialname 
		instance void .ctor () cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: call instance void [System.Runtime]System.Object::.ctor()
		IL_0006: ret
	} // end of method Thermometer::.ctor

} // end of class Thermometer

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 3
		.entrypoint
		.locals init (
			[0] class Thermometer,
			[1] int32[],
			[2] int32,
			[3] int32,
			[4] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: newobj instance void Thermometer::.ctor()
		IL_0005: stloc.0
		IL_0006: ldc.i4.5
		IL_0007: newarr [System.Runtime]System.Int32
		IL_000c: dup
		IL_000d: ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=20' '<PrivateImplementationDetails>'::'3D811C59F975CC60437443148A0C1B9DC285EB9F477B374E5D1ECFE964EF077E'
		IL_0012: call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
		IL_0017: stloc.1
		IL_0018: ldc.i4.0
		IL_0019: stloc.2
		IL_001a: br.s IL_005b
			IL_001c: ldloc.1
			IL_001d: ldloc.2
			IL_001e: ldelem.i4
			IL_001f: stloc.3
			IL_0020: ldloca.s 4
			IL_0022: ldc.i4.4
			IL_0023: ldc.i4.2
			IL_0024: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
			IL_0029: ldloca.s 4
			IL_002b: ldloc.3
			IL_002c: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
			IL_0031: ldloca.s 4
			IL_0033: ldstr " -> "
			IL_0038: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
			IL_003d: ldloca.s 4
			IL_003f: ldloc.0
			IL_0040: ldloc.3
			IL_0041: callvirt instance int32 Thermometer::Smooth(int32)
			IL_0046: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
			IL_004b: ldloca.s 4
			IL_004d: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
			IL_0052: call void [System.Console]System.Console::WriteLine(string)
			IL_0057: ldloc.2
			IL_0058: ldc.i4.1
			IL_0059: add
			IL_005a: stloc.2

			IL_005b: ldloc.2
			IL_005c: ldloc.1
			IL_005d: ldlen
			IL_005e: conv.i4
			IL_005f: blt.s IL_001c

		IL_0061: ret
	} // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
	extends [System.Runtime]System.Object
{
	.custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (
		01 00 00 00
	)
	.class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=20'
		extends [System.Runtime]System.ValueType
	{
		.pack 1
		.size 20

	} // end of class __StaticArrayInitTypeSize=20


	.field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=20' '3D811C59F975CC60437443148A0C1B9DC285EB9F477B374E5D1ECFE964EF077E' at I_000029A0
	.data cil I_000029A0 = bytearray (
		d2 00 00 00 d8 00 00 00 e7 00 00 00 c6 00 00 00
		cc 00 00 00
	)

} // end of class <PrivateImplementationDetails>

