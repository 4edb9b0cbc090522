// Generated from legal-string-edges.cs. Do not edit.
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
.assembly 'legal-string-edges'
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

.module legal-string-edges.dll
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
	.class nested private auto ansi abstract sealed beforefieldinit '<>O'
		extends [System.Runtime]System.Object
	{
		.custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (
			01 00 00 00
		)
		.field public static class [System.Runtime]System.Buffers.SpanAction`2<char, char> '<0>__FillAlphabet'

	} // end of class <>O


	.method private hidebysig static 
		int32 Measure (
			string text
		) cil managed 
	{
		.maxstack 2
		.locals init (
			[0] char*,
			[1] char& pinned,
			[2] char*
		)

		IL_0000: ldarg.0
		IL_0001: brtrue.s IL_0007

		IL_0003: ldc.i4.0
		IL_0004: conv.u
		IL_0005: br.s IL_0010

		IL_0007: ldarg.0
		IL_0008: call instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
		IL_000d: stloc.1
		IL_000e: ldloc.1
		IL_000f: conv.u

		IL_0010: stloc.0
		IL_0011: ldloc.0
		IL_0012: stloc.2
		IL_0013: br.s IL_0019
			IL_0015: ldloc.2
			IL_0016: ldc.i4.2
			IL_0017: add
			IL_0018: stloc.2

			IL_0019: ldloc.2
			IL_001a: ldind.u2
			IL_001b: brtrue.s IL_0015

		IL_001d: ldloc.2
		IL_001e: ldloc.0
		IL_001f: sub
		IL_0020: ldc.i4.2
		IL_0021: div
		IL_0022: conv.i8
		IL_0023: conv.i4
		IL_0024: ret
	} // end of method Program::Measure

	.method private hidebysig static 
		string Reverse (
			string text
		) cil managed 
	{
		.maxstack 4
		.locals init (
			[0] string,
			[1] char*,
			[2] char*,
			[3] char& pinned,
			[4] char& pinned,
			[5] int32
		)

		IL_0000: ldc.i4.0
		IL_0001: ldarg.0
		IL_0002: callvirt instance int32 [System.Runtime]System.String::get_Length()
		IL_0007: newobj instance void [System.Runtime]System.String::.ctor(char, int32)
		IL_000c: stloc.0
		IL_000d: ldarg.0
		IL_000e: brtrue.s IL_0014

		IL_0010: ldc.i4.0
		IL_0011: conv.u
		IL_0012: br.s IL_001d

		IL_0014: ldarg.0
		IL_0015: call instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
		IL_001a: stloc.3
		IL_001b: ldloc.3
		IL_001c: conv.u

		IL_001d: stloc.1
		IL_001e: ldloc.0
		IL_001f: brtrue.s IL_0025

		IL_0021: ldc.i4.0
		IL_0022: conv.u
		IL_0023: br.s IL_0030

		IL_0025: ldloc.0
		IL_0026: call instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
		IL_002b: stloc.s 4
		IL_002d: ldloc.s 4
		IL_002f: conv.u

		IL_0030: stloc.2
		IL_0031: ldc.i4.0
		IL_0032: stloc.s 5
		IL_0034: br.s IL_0055
			IL_0036: ldloc.2
			IL_0037: ldloc.s 5
			IL_0039: conv.i
			IL_003a: ldc.i4.2
			IL_003b: mul
			IL_003c: add
			IL_003d: ldloc.1
			IL_003e: ldarg.0
			IL_003f: callvirt instance int32 [System.Runtime]System.String::get_Length()
			IL_0044: ldc.i4.1
			IL_0045: sub
			IL_0046: ldloc.s 5
			IL_0048: sub
			IL_0049: conv.i
			IL_004a: ldc.i4.2
			IL_004b: mul
			IL_004c: add
			IL_004d: ldind.u2
			IL_004e: stind.i2
			IL_004f: ldloc.s 5
			IL_0051: ldc.i4.1
			IL_0052: add
			IL_0053: stloc.s 5

			IL_0055: ldloc.s 5
			IL_0057: ldarg.0
			IL_0058: callvirt instance int32 [System.Runtime]System.String::get_Length()
			IL_005d: blt.s IL_0036

		IL_005f: ldc.i4.0
		IL_0060: conv.u
		IL_0061: stloc.3
		IL_0062: ldc.i4.0
		IL_0063: conv.u
		IL_0064: stloc.s 4
		IL_0066: ldloc.0
		IL_0067: ret
	} // end of method Program::Reverse

	.method private hidebysig static 
		void FillAlphabet (
			valuetype [System.Runtime]System.Span`1<char> letters,
			char first
		) cil managed 
	{
		.maxstack 3
		.locals init (
			[0] char*,
			[1] char& pinned,
			[2] int32
		)

		IL_0000: ldarga.s letters
		IL_0002: call instance !0& valuetype [System.Runtime]System.Span`1<char>::GetPinnableReference()
		IL_0007: stloc.1
		IL_0008: ldloc.1
		IL_0009: conv.u
		IL_000a: stloc.0
		IL_000b: ldc.i4.0
		IL_000c: stloc.2
		IL_000d: br.s IL_001e
			IL_000f: ldloc.0
			IL_0010: ldloc.2
			IL_0011: conv.i
			IL_0012: ldc.i4.2
			IL_0013: mul
			IL_0014: add
			IL_0015: ldarg.1
			IL_0016: ldloc.2
			IL_0017: add
			IL_0018: conv.u2
			IL_0019: stind.i2
			IL_001a: ldloc.2
			IL_001b: ldc.i4.1
			IL_001c: add
			IL_001d: stloc.2

			IL_001e: ldloc.2
			IL_001f: ldarga.s letters
			IL_0021: call instance int32 valuetype [System.Runtime]System.Span`1<char>::get_Length()
			IL_0026: blt.s IL_000f

		IL_0028: ldc.i4.0
		IL_0029: conv.u
		IL_002a: stloc.1
		IL_002b: ret
	} // end of method Program::FillAlphabet

	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 4
		.entrypoint
		.locals init (
			[0] string,
			[1] string,
			[2] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: ldstr "drawer"
		IL_0005: call string Program::Reverse(string)
		IL_000a: stloc.0
		IL_000b: ldc.i4.5
		IL_000c: ldc.i4.s 107
		IL_000e: ldsfld class [System.Runtime]System.Buffers.SpanAction`2<char, char> Program/'<>O'::'<0>__FillAlphabet'
		IL_0013: dup
		IL_0014: brtrue.s IL_0029

		IL_0016: pop
		IL_0017: ldnull
		IL_0018: ldftn void Program::FillAlphabet(valuetype [System.Runtime]System.Span`1<char>, char)
		IL_001e: newobj instance void class [System.Runtime]System.Buffers.SpanAction`2<char, char>::.ctor(object, native int)
		IL_0023: dup
		IL_0024: stsfld class [System.Runtime]System.Buffers.SpanAction`2<char, char> Program/'<>O'::'<0>__FillAlphabet'

		IL_0029: call string [System.Runtime]System.String::Create<char>(int32, !!0, class [System.Runtime]System.Buffers.SpanAction`2<char, !!0>)
		IL_002e: stloc.1
		IL_002f: ldloc.0
		IL_0030: ldstr " "
		IL_0035: ldloc.1
		IL_0036: call string [System.Runtime]System.String::Concat(string, string, string)
		IL_003b: call void [System.Console]System.Console::WriteLine(string)
		IL_0040: ldloca.s 2
		IL_0042: ldc.i4.3
		IL_0043: ldc.i4.4
		IL_0044: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
		IL_0049: ldloca.s 2
		IL_004b: ldstr "drawer"
		IL_0050: call int32 Program::Measure(string)
		IL_0055: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_005a: ldloca.s 2
		IL_005c: ldstr " "
		IL_0061: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_0066: ldloca.s 2
		IL_0068: ldstr ""
		IL_006d: call int32 Program::Measure(string)
		IL_0072: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_0077: ldloca.s 2
		IL_0079: ldstr " "
		IL_007e: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_0083: ldloca.s 2
		IL_0085: ldloc.0
		IL_0086: call int32 Program::Measure(string)
		IL_008b: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_0090: ldloca.s 2
		IL_0092: ldstr " "
		IL_0097: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
		IL_009c: ldloca.s 2
		IL_009e: ldloc.1
		IL_009f: call int32 Program::Measure(string)
		IL_00a4: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
		IL_00a9: ldloca.s 2
		IL_00ab: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
		IL_00b0: call void [System.Console]System.Console::WriteLine(string)
		IL_00b5: ret
	} // end of method Program::Main

} // end of class Program

