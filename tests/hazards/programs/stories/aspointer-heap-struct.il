// Generated from aspointer-heap-struct.cs. Do not edit.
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
.assembly 'aspointer-heap-struct'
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

.module aspointer-heap-struct.dll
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

.class private sequential ansi sealed beforefieldinit Key
	extends [System.Runtime]System.ValueType
{
	.field public int32 Length
	.field public int64 Bytes

} // end of class Key

.class private auto ansi abstract sealed beforefieldinit Keys
	extends [System.Runtime]System.Object
{
	.method public hidebysig static 
		valuetype Key Make (
			string text
		) cil managed 
	{
		.maxstack 5
		.locals init (
			[0] valuetype Key,
			[1] valuetype Key,
			[2] int32
		)

		IL_0000: ldloca.s 1
		IL_0002: initobj Key
		IL_0008: ldloca.s 1
		IL_000a: ldarg.0
		IL_000b: callvirt instance int32 [System.Runtime]System.String::get_Length()
		IL_0010: stfld int32 Key::Length
		IL_0015: ldloc.1
		IL_0016: stloc.0
		IL_0017: ldc.i4.0
		IL_0018: stloc.2
		IL_0019: br.s IL_0039
			IL_001b: ldloca.s 0
			IL_001d: ldflda int64 Key::Bytes
			IL_0022: dup
			IL_0023: ldind.i8
			IL_0024: ldarg.0
			IL_0025: ldloc.2
			IL_0026: callvirt instance char [System.Runtime]System.String::get_Chars(int32)
			IL_002b: conv.u8
			IL_002c: ldc.i4.8
			IL_002d: ldloc.2
			IL_002e: mul
			IL_002f: ldc.i4.s 63
			IL_0031: and
			IL_0032: shl
			IL_0033: or
			IL_0034: stind.i8
			IL_0035: ldloc.2
			IL_0036: ldc.i4.1
			IL_0037: add
			IL_0038: stloc.2

			IL_0039: ldloc.2
			IL_003a: ldarg.0
			IL_003b: callvirt instance int32 [System.Runtime]System.String::get_Length()
			IL_0040: blt.s IL_001b

		IL_0042: ldloc.0
		IL_0043: ret
	} // end of method Keys::Make

	.method public hidebysig static 
		int32 Sum (
			valuetype Key& key
		) cil managed 
	{
		.maxstack 3
		.locals init (
			[0] int32,
			[1] uint8*,
			[2] int32
		)

		IL_0000: ldc.i4.0
		IL_0001: stloc.0
		IL_0002: ldarg.0
		IL_0003: ldflda int64 Key::Bytes
		IL_0008: call void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int64>(!!0&)
		IL_000d: stloc.1
		IL_000e: ldc.i4.0
		IL_000f: stloc.2
		IL_0010: br.s IL_001d
			IL_0012: ldloc.0
			IL_0013: ldloc.1
			IL_0014: ldloc.2
			IL_0015: add
			IL_0016: ldind.u1
			IL_0017: add
			IL_0018: stloc.0
			IL_0019: ldloc.2
			IL_001a: ldc.i4.1
			IL_001b: add
			IL_001c: stloc.2

			IL_001d: ldloc.2
			IL_001e: ldarg.0
			IL_001f: ldfld int32 Key::Length
			IL_0024: blt.s IL_0012

		IL_0026: ldloc.0
		IL_0027: ret
	} // end of method Keys::Sum

} // end of class Keys

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 4
		.entrypoint
		.locals init (
			[0] valuetype Key,
			[1] valuetype Key[],
			[2] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
			[3] int32,
			[4] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: ldstr "pear"
		IL_0005: call valuetype Key Keys::Make(string)
		IL_000a: stloc.0
		IL_000b: ldloca.s 2
		IL_000d: ldc.i4.6
		IL_000e: ldc.i4.1
		IL_000f: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_0014: ldloca.s 2
		IL_0016: ldstr "probe "
		IL_001b: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_0020: ldloca.s 2
		IL_0022: ldloca.s 0
		IL_0024: call int32 Keys::Sum(valuetype Key&)
		IL_0029: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_002e: ldloca.s 2
		IL_0030: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_0035: call void [System.Console]System.Console::WriteLine(string)
		IL_003a: ldc.i4.2
		IL_003b: newarr Key
		IL_0040: dup
		IL_0041: ldc.i4.0
		IL_0042: ldstr "fig"
		IL_0047: call valuetype Key Keys::Make(string)
		IL_004c: stelem Key
		IL_0051: dup
		IL_0052: ldc.i4.1
		IL_0053: ldstr "quince"
		IL_0058: call valuetype Key Keys::Make(string)
		IL_005d: stelem Key
		IL_0062: stloc.1
		IL_0063: ldc.i4.0
		IL_0064: stloc.3
		IL_0065: br.s IL_00b3
			IL_0067: ldloca.s 4
			IL_0069: ldc.i4.6
			IL_006a: ldc.i4.2
			IL_006b: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
			IL_0070: ldloca.s 4
			IL_0072: ldstr "slot "
			IL_0077: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
			IL_007c: ldloca.s 4
			IL_007e: ldloc.3
			IL_007f: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
			IL_0084: ldloca.s 4
			IL_0086: ldstr " "
			IL_008b: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
			IL_0090: ldloca.s 4
			IL_0092: ldloc.1
			IL_0093: ldloc.3
			IL_0094: ldelema Key
			IL_0099: call int32 Keys::Sum(valuetype Key&)
			IL_009e: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
			IL_00a3: ldloca.s 4
			IL_00a5: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
			IL_00aa: call void [System.Console]System.Console::WriteLine(string)
			IL_00af: ldloc.3
			IL_00b0: ldc.i4.1
			IL_00b1: add
			IL_00b2: stloc.3

			IL_00b3: ldloc.3
			IL_00b4: ldloc.1
			IL_00b5: ldlen
			IL_00b6: conv.i4
			IL_00b7: blt.s IL_0067

		IL_00b9: ret
	} // end of method Program::Main

} // end of class Program

