// Generated from legal-caller-pins.cs. Do not edit.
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
.assembly 'legal-caller-pins'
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

.module legal-caller-pins.dll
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

.class private auto ansi sealed beforefieldinit Account
	extends [System.Runtime]System.Object
{
	.field public int32 Number
	.field public int64 Balance

	.method public hidebysig specialname rtspecialname 
		instance void .ctor () cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: call instance void [System.Runtime]System.Object::.ctor()
		IL_0006: ret
	} // end of method Account::.ctor

} // end of class Account

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		void Credit (
			int64& balance,
			int64 amount
		) cil managed 
	{
		.maxstack 3
		.locals init (
			[0] int64*
		)

		IL_0000: ldarg.0
		IL_0001: call void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int64>(!!0&)
		IL_0006: stloc.0
		IL_0007: call void [System.Runtime]System.GC::Collect()
		IL_000c: ldloc.0
		IL_000d: dup
		IL_000e: ldind.i8
		IL_000f: ldarg.1
		IL_0010: add
		IL_0011: stind.i8
		IL_0012: ret
	} // end of method Program::Credit

	.method private hidebysig static 
		int32 Last (
			int32[] items
		) cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: ldarg.0
		IL_0002: ldlen
		IL_0003: conv.i4
		IL_0004: ldc.i4.1
		IL_0005: sub
		IL_0006: call native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::UnsafeAddrOfPinnedArrayElement<int32>(!!0[], int32)
		IL_000b: call void [System.Runtime]System.GC::Collect()
		IL_0010: call int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::ReadInt32(native int)
		IL_0015: ret
	} // end of method Program::Last

	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 4
		.entrypoint
		.locals init (
			[0] class Account,
			[1] int32[],
			[2] int32*,
			[3] int32& pinned,
			[4] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
			[5] int32*,
			[6] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: newobj instance void Account::.ctor()
		IL_0005: dup
		IL_0006: ldc.i4.s 12
		IL_0008: stfld int32 Account::Number
		IL_000d: dup
		IL_000e: ldc.i4 300
		IL_0013: conv.i8
		IL_0014: stfld int64 Account::Balance
		IL_0019: stloc.0
		IL_001a: ldloc.0
		IL_001b: ldflda int32 Account::Number
		IL_0020: stloc.3
		IL_0021: ldloc.3
		IL_0022: conv.u
		IL_0023: stloc.2
		IL_0024: ldloc.0
		IL_0025: ldflda int64 Account::Balance
		IL_002a: ldc.i4.s 45
		IL_002c: conv.i8
		IL_002d: call void Program::Credit(int64&, int64)
		IL_0032: ldloca.s 4
		IL_0034: ldc.i4.s 15
		IL_0036: ldc.i4.2
		IL_0037: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_003c: ldloca.s 4
		IL_003e: ldstr "account "
		IL_0043: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_0048: ldloca.s 4
		IL_004a: ldloc.2
		IL_004b: ldind.i4
		IL_004c: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_0051: ldloca.s 4
		IL_0053: ldstr " holds "
		IL_0058: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_005d: ldloca.s 4
		IL_005f: ldloc.0
		IL_0060: ldfld int64 Account::Balance
		IL_0065: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
		IL_006a: ldloca.s 4
		IL_006c: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_0071: call void [System.Console]System.Console::WriteLine(string)
		IL_0076: ldc.i4.0
		IL_0077: conv.u
		IL_0078: stloc.3
		IL_0079: ldc.i4.5
		IL_007a: newarr [System.Runtime]System.Int32
		IL_007f: dup
		IL_0080: ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=20' '<PrivateImplementationDetails>'::'65F353BFA8D384CB29D2616698FB041E6ECB55DB57F42A3FC3DCDB53F9C75C23'
		IL_0085: call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
		IL_008a: stloc.1
		IL_008b: ldloc.1
		IL_008c: ldc.i4.1
		IL_008d: ldelema [System.Runtime]System.Int32
		IL_0092: stloc.3
		IL_0093: ldloc.3
		IL_0094: conv.u
		IL_0095: stloc.s 5
		IL_0097: ldloca.s 6
		IL_0099: ldc.i4.1
		IL_009a: ldc.i4.2
		IL_009b: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_00a0: ldloca.s 6
		IL_00a2: ldloc.1
		IL_00a3: call int32 Program::Last(int32[])
		IL_00a8: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_00ad: ldloca.s 6
		IL_00af: ldstr " "
		IL_00b4: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_00b9: ldloca.s 6
		IL_00bb: ldloc.s 5
		IL_00bd: ldc.i4.m1
		IL_00be: conv.i
		IL_00bf: ldc.i4.4
		IL_00c0: mul
		IL_00c1: add
		IL_00c2: ldind.i4
		IL_00c3: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_00c8: ldloca.s 6
		IL_00ca: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_00cf: call void [System.Console]System.Console::WriteLine(string)
		IL_00d4: ldc.i4.0
		IL_00d5: conv.u
		IL_00d6: stloc.3
		IL_00d7: ret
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


	.field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=20' '65F353BFA8D384CB29D2616698FB041E6ECB55DB57F42A3FC3DCDB53F9C75C23' at I_000029F8
	.data cil I_000029F8 = bytearray (
		02 00 00 00 03 00 00 00 05 00 00 00 07 00 00 00
		0b 00 00 00
	)

} // end of class <PrivateImplementationDetails>

