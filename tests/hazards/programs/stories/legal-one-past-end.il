// Generated from legal-one-past-end.cs. Do not edit.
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
.assembly 'legal-one-past-end'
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

.module legal-one-past-end.dll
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
		int32 SumByRef (
			int32[] items
		) cil managed 
	{
		.maxstack 3
		.locals init (
			[0] int32&,
			[1] int32&,
			[2] int32
		)

		IL_0000: ldarg.0
		IL_0001: call !!0& [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::GetArrayDataReference<int32>(!!0[])
		IL_0006: stloc.0
		IL_0007: ldloc.0
		IL_0008: ldarg.0
		IL_0009: ldlen
		IL_000a: conv.i4
		IL_000b: call !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
		IL_0010: stloc.1
		IL_0011: call void [System.Runtime]System.GC::Collect()
		IL_0016: ldc.i4.0
		IL_0017: stloc.2
		IL_0018: br.s IL_0027
			IL_001a: ldloc.2
			IL_001b: ldloc.0
			IL_001c: ldind.i4
			IL_001d: add
			IL_001e: stloc.2
			IL_001f: ldloc.0
			IL_0020: ldc.i4.1
			IL_0021: call !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
			IL_0026: stloc.0

			IL_0027: ldloc.0
			IL_0028: ldloc.1
			IL_0029: call bool [System.Runtime]System.Runtime.CompilerServices.Unsafe::IsAddressLessThan<int32>(!!0&, !!0&)
			IL_002e: brtrue.s IL_001a

		IL_0030: ldloc.2
		IL_0031: ldloc.1
		IL_0032: ldc.i4.1
		IL_0033: call !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Subtract<int32>(!!0&, int32)
		IL_0038: ldind.i4
		IL_0039: add
		IL_003a: ret
	} // end of method Program::SumByRef

	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 4
		.entrypoint
		.locals init (
			[0] int32[],
			[1] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
			[2] int32*,
			[3] int32[] pinned,
			[4] int32*,
			[5] int32*,
			[6] valuetype [System.Runtime]System.Span`1<int32>,
			[7] int32*,
			[8] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
			[9] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
			[10] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: ldc.i4.4
		IL_0001: newarr [System.Runtime]System.Int32
		IL_0006: dup
		IL_0007: ldtoken field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '<PrivateImplementationDetails>'::'7C4D8FA597FB2D41EFB4E50596491370707982573840A5EDFE2A51344164509C'
		IL_000c: call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
		IL_0011: stloc.0
		IL_0012: ldloca.s 1
		IL_0014: ldc.i4.7
		IL_0015: ldc.i4.1
		IL_0016: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_001b: ldloca.s 1
		IL_001d: ldstr "by ref "
		IL_0022: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_0027: ldloca.s 1
		IL_0029: ldloc.0
		IL_002a: call int32 Program::SumByRef(int32[])
		IL_002f: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_0034: ldloca.s 1
		IL_0036: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_003b: call void [System.Console]System.Console::WriteLine(string)
		IL_0040: ldloc.0
		IL_0041: dup
		IL_0042: stloc.3
		IL_0043: brfalse.s IL_004a

		IL_0045: ldloc.3
		IL_0046: ldlen
		IL_0047: conv.i4
		IL_0048: brtrue.s IL_004f

		IL_004a: ldc.i4.0
		IL_004b: conv.u
		IL_004c: stloc.2
		IL_004d: br.s IL_0058

		IL_004f: ldloc.3
		IL_0050: ldc.i4.0
		IL_0051: ldelema [System.Runtime]System.Int32
		IL_0056: conv.u
		IL_0057: stloc.2

		IL_0058: ldloc.2
		IL_0059: ldloc.0
		IL_005a: ldlen
		IL_005b: conv.i4
		IL_005c: conv.i
		IL_005d: ldc.i4.4
		IL_005e: mul
		IL_005f: add
		IL_0060: stloc.s 4
		IL_0062: ldloc.s 4
		IL_0064: ldc.i4.4
		IL_0065: sub
		IL_0066: stloc.s 7
		IL_0068: br.s IL_009c
			IL_006a: ldloca.s 8
			IL_006c: ldc.i4.s 10
			IL_006e: ldc.i4.1
			IL_006f: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
			IL_0074: ldloca.s 8
			IL_0076: ldstr "backwards "
			IL_007b: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
			IL_0080: ldloca.s 8
			IL_0082: ldloc.s 7
			IL_0084: ldind.i4
			IL_0085: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
			IL_008a: ldloca.s 8
			IL_008c: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
			IL_0091: call void [System.Console]System.Console::WriteLine(string)
			IL_0096: ldloc.s 7
			IL_0098: ldc.i4.4
			IL_0099: sub
			IL_009a: stloc.s 7

			IL_009c: ldloc.s 7
			IL_009e: ldloc.2
			IL_009f: bge.un.s IL_006a

		IL_00a1: ldloc.2
		IL_00a2: ldc.i4 2020
		IL_00a7: conv.i
		IL_00a8: ldc.i4.4
		IL_00a9: mul
		IL_00aa: sub
		IL_00ab: stloc.s 5
		IL_00ad: ldloca.s 9
		IL_00af: ldc.i4.s 9
		IL_00b1: ldc.i4.1
		IL_00b2: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_00b7: ldloca.s 9
		IL_00b9: ldstr "2022 had "
		IL_00be: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_00c3: ldloca.s 9
		IL_00c5: ldloc.s 5
		IL_00c7: ldc.i4 2022
		IL_00cc: conv.i
		IL_00cd: ldc.i4.4
		IL_00ce: mul
		IL_00cf: add
		IL_00d0: ldind.i4
		IL_00d1: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_00d6: ldloca.s 9
		IL_00d8: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_00dd: call void [System.Console]System.Console::WriteLine(string)
		IL_00e2: ldloca.s 6
		IL_00e4: ldloc.s 4
		IL_00e6: ldc.i4.0
		IL_00e7: call instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
		IL_00ec: ldloc.s 4
		IL_00ee: ldloc.2
		IL_00ef: ldc.i4.s 16
		IL_00f1: conv.i8
		IL_00f2: ldc.i4.0
		IL_00f3: conv.i8
		IL_00f4: call void [System.Runtime]System.Buffer::MemoryCopy(void*, void*, int64, int64)
		IL_00f9: ldloca.s 10
		IL_00fb: ldc.i4.s 10
		IL_00fd: ldc.i4.1
		IL_00fe: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_0103: ldloca.s 10
		IL_0105: ldloca.s 6
		IL_0107: call instance int32 valuetype [System.Runtime]System.Span`1<int32>::get_Length()
		IL_010c: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_0111: ldloca.s 10
		IL_0113: ldstr " left over"
		IL_0118: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_011d: ldloca.s 10
		IL_011f: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_0124: call void [System.Console]System.Console::WriteLine(string)
		IL_0129: ldnull
		IL_012a: stloc.3
		IL_012b: ret
	} // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
	extends [System.Runtime]System.Object
{
	.custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (
		01 00 00 00
	)
	.class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=16'
		extends [System.Runtime]System.ValueType
	{
		.pack 1
		.size 16

	} // end of class __StaticArrayInitTypeSize=16


	.field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '7C4D8FA597FB2D41EFB4E50596491370707982573840A5EDFE2A51344164509C' at I_00002A80
	.data cil I_00002A80 = bytearray (
		62 02 00 00 44 02 00 00 d0 02 00 00 8f 02 00 00
	)

} // end of class <PrivateImplementationDetails>

