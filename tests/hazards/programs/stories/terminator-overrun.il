// Generated from terminator-overrun.cs. Do not edit.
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
.assembly 'terminator-overrun'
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

.module terminator-overrun.dll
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

.class private auto ansi abstract sealed beforefieldinit Hex
	extends [System.Runtime]System.Object
{
	.field private static literal string Digits = "0123456789abcdef"

	.method private hidebysig static 
		int32 Encode (
			uint8[] input,
			uint8* output
		) cil managed 
	{
		.maxstack 4
		.locals init (
			[0] int32,
			[1] uint8[],
			[2] int32,
			[3] uint8
		)

		IL_0000: ldc.i4.0
		IL_0001: stloc.0
		IL_0002: ldarg.0
		IL_0003: stloc.1
		IL_0004: ldc.i4.0
		IL_0005: stloc.2
		IL_0006: br.s IL_003d
			IL_0008: ldloc.1
			IL_0009: ldloc.2
			IL_000a: ldelem.u1
			IL_000b: stloc.3
			IL_000c: ldarg.1
			IL_000d: ldloc.0
			IL_000e: dup
			IL_000f: ldc.i4.1
			IL_0010: add
			IL_0011: stloc.0
			IL_0012: add
			IL_0013: ldstr "0123456789abcdef"
			IL_0018: ldloc.3
			IL_0019: ldc.i4.4
			IL_001a: shr
			IL_001b: call instance char [System.Runtime]System.String::get_Chars(int32)
			IL_0020: conv.u1
			IL_0021: stind.i1
			IL_0022: ldarg.1
			IL_0023: ldloc.0
			IL_0024: dup
			IL_0025: ldc.i4.1
			IL_0026: add
			IL_0027: stloc.0
			IL_0028: add
			IL_0029: ldstr "0123456789abcdef"
			IL_002e: ldloc.3
			IL_002f: ldc.i4.s 15
			IL_0031: and
			IL_0032: call instance char [System.Runtime]System.String::get_Chars(int32)
			IL_0037: conv.u1
			IL_0038: stind.i1
			IL_0039: ldloc.2
			IL_003a: ldc.i4.1
			IL_003b: add
			IL_003c: stloc.2

			IL_003d: ldloc.2
			IL_003e: ldloc.1
			IL_003f: ldlen
			IL_0040: conv.i4
			IL_0041: blt.s IL_0008

		IL_0043: ldarg.1
		IL_0044: ldloc.0
		IL_0045: add
		IL_0046: ldc.i4.0
		IL_0047: stind.i1
		IL_0048: ldloc.0
		IL_0049: ret
	} // end of method Hex::Encode

	.method public hidebysig static 
		string Format (
			uint8[] input
		) cil managed 
	{
		.maxstack 3
		.locals init (
			[0] uint8*,
			[1] int32
		)

		IL_0000: ldarg.0
		IL_0001: ldlen
		IL_0002: conv.i4
		IL_0003: ldc.i4.2
		IL_0004: mul
		IL_0005: conv.u
		IL_0006: localloc
		IL_0008: stloc.0
		IL_0009: ldarg.0
		IL_000a: ldloc.0
		IL_000b: call int32 Hex::Encode(uint8[], uint8*)
		IL_0010: stloc.1
		IL_0011: call class [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_ASCII()
		IL_0016: ldloc.0
		IL_0017: ldloc.1
		IL_0018: callvirt instance string [System.Runtime]System.Text.Encoding::GetString(uint8*, int32)
		IL_001d: ret
	} // end of method Hex::Format

} // end of class Hex

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 8
		.entrypoint

		IL_0000: ldc.i4.5
		IL_0001: newarr [System.Runtime]System.Byte
		IL_0006: dup
		IL_0007: ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=5' '<PrivateImplementationDetails>'::'621380F409F8AB3ECC6469EA5A54DD277D8435731423EE64E9452CD738F212DA'
		IL_000c: call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
		IL_0011: call string Hex::Format(uint8[])
		IL_0016: call void [System.Console]System.Console::WriteLine(string)
		IL_001b: ldc.i4.3
		IL_001c: newarr [System.Runtime]System.Byte
		IL_0021: dup
		IL_0022: ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '<PrivateImplementationDetails>'::'31C7A8AD6310D1FDC3E46AD6BCBDC1E34AFB55BBA1BD7F145A53B71178191C7B'
		IL_0027: call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
		IL_002c: call string Hex::Format(uint8[])
		IL_0031: call void [System.Console]System.Console::WriteLine(string)
		IL_0036: ret
	} // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
	extends [System.Runtime]System.Object
{
	.custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (
		01 00 00 00
	)
	.class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=3'
		extends [System.Runtime]System.ValueType
	{
		.pack 1
		.size 3

	} // end of class __StaticArrayInitTypeSize=3

	.class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=5'
		extends [System.Runtime]System.ValueType
	{
		.pack 1
		.size 5

	} // end of class __StaticArrayInitTypeSize=5


	.field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '31C7A8AD6310D1FDC3E46AD6BCBDC1E34AFB55BBA1BD7F145A53B71178191C7B' at I_00002908
	.data cil I_00002908 = bytearray (
		01 80 7f
	)
	.field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=5' '621380F409F8AB3ECC6469EA5A54DD277D8435731423EE64E9452CD738F212DA' at I_00002910
	.data cil I_00002910 = bytearray (
		c0 ff ee 04 2a
	)

} // end of class <PrivateImplementationDetails>

