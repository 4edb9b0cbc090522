// Generated from clone-double-free.cs. Do not edit.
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
.assembly 'clone-double-free'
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

.module clone-double-free.dll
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

.class private auto ansi sealed beforefieldinit Message
	extends [System.Runtime]System.Object
	implements [System.Runtime]System.IDisposable
{
	.field private native int body
	.field public string Topic

	.method public hidebysig static 
		class Message Create (
			string topic,
			int32 code
		) cil managed 
	{
		.maxstack 8

		IL_0000: newobj instance void Message::.ctor()
		IL_0005: dup
		IL_0006: ldarg.0
		IL_0007: stfld string Message::Topic
		IL_000c: dup
		IL_000d: ldc.i4.4
		IL_000e: call native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
		IL_0013: stfld native int Message::body
		IL_0018: dup
		IL_0019: ldfld native int Message::body
		IL_001e: ldarg.1
		IL_001f: call void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::WriteInt32(native int, int32)
		IL_0024: ret
	} // end of method Message::Create

	.method public hidebysig 
		instance int32 Code () cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: ldfld native int Message::body
		IL_0006: call int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::ReadInt32(native int)
		IL_000b: ret
	} // end of method Message::Code

	.method public hidebysig 
		instance class Message Forward (
			string topic
		) cil managed 
	{
		.maxstack 8

		IL_0000: newobj instance void Message::.ctor()
		IL_0005: dup
		IL_0006: ldarg.1
		IL_0007: stfld string Message::Topic
		IL_000c: dup
		IL_000d: ldarg.0
		IL_000e: ldfld native int Message::body
		IL_0013: stfld native int Message::body
		IL_0018: ret
	} // end of method Message::Forward

	.method public final hidebysig newslot virtual 
		instance void Dispose () cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: ldfld native int Message::body
		IL_0006: ldsfld native int [System.Runtime]System.IntPtr::Zero
		IL_000b: bne.un.s IL_000e

		IL_000d: ret

		IL_000e: ldarg.0
		IL_000f: ldfld native int Message::body
		IL_0014: call void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
		IL_0019: ldarg.0
		IL_001a: ldsfld native int [System.Runtime]System.IntPtr::Zero
		IL_001f: stfld native int Message::body
		IL_0024: ret
	} // end of method Message::Dispose

	.method public hidebysig specialname rtspecialname 
		instance void .ctor () cil managed 
	{
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: call instance void [System.Runtime]System.Object::.ctor()
		IL_0006: ret
	} // end of method Message::.ctor

} // end of class Message

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 2
		.entrypoint
		.locals init (
			[0] class Message,
			[1] class Message,
			[2] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler,
			[3] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler
		)

		IL_0000: ldstr "inbox"
		IL_0005: ldc.i4 404
		IL_000a: call class Message Message::Create(string, int32)
		IL_000f: stloc.0
		.try
		{
			IL_0010: ldloc.0
			IL_0011: ldstr "archive"
			IL_0016: callvirt instance class Message Message::Forward(string)
			IL_001b: stloc.1
			.try
			{
				IL_001c: ldc.i4.1
				IL_001d: ldc.i4.2
				IL_001e: newobj instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
				IL_0023: stloc.2
				IL_0024: ldloca.s 2
				IL_0026: ldloc.0
				IL_0027: ldfld string Message::Topic
				IL_002c: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
				IL_0031: ldloca.s 2
				IL_0033: ldstr " "
				IL_0038: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
				IL_003d: ldloca.s 2
				IL_003f: ldloc.0
				IL_0040: callvirt instance int32 Message::Code()
				IL_0045: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
				IL_004a: ldloca.s 2
				IL_004c: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
				IL_0051: call void [System.Console]System.Console::WriteLine(string)
				IL_0056: ldc.i4.1
				IL_0057: ldc.i4.2
				IL_0058: newobj instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
				IL_005d: stloc.3
				IL_005e: ldloca.s 3
				IL_0060: ldloc.1
				IL_0061: ldfld string Message::Topic
				IL_0066: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
				IL_006b: ldloca.s 3
				IL_006d: ldstr " "
				IL_0072: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
				IL_0077: ldloca.s 3
				IL_0079: ldloc.1
				IL_007a: callvirt instance int32 Message::Code()
				IL_007f: call instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
				IL_0084: ldloca.s 3
				IL_0086: call instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
				IL_008b: call void [System.Console]System.Console::WriteLine(string)
				IL_0090: leave.s IL_00a6
			} // end .try
			finally
			{
				IL_0092: ldloc.1
				IL_0093: brfalse.s IL_009b

				IL_0095: ldloc.1
				IL_0096: callvirt instance void [System.Runtime]System.IDisposable::Dispose()

				IL_009b: endfinally
			} // end handler
		} // end .try
		finally
		{
			IL_009c: ldloc.0
			IL_009d: brfalse.s IL_00a5

			IL_009f: ldloc.0
			IL_00a0: callvirt instance void [System.Runtime]System.IDisposable::Dispose()

			IL_00a5: endfinally
		} // end handler

		IL_00a6: ret
	} // end of method Program::Main

} // end of class Program

