// Generated from utf8-literal-split.cs. Do not edit.
.assembly extern System.Runtime
{
	.publickeytoken = (
		b0 3f 5f 7f 11 d5 0a 3a
	)
	.ver 10:0:0:0
}
.assembly extern System.Collections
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
.assembly 'utf8-literal-split'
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

.module utf8-literal-split.dll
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

.class private auto ansi abstract sealed beforefieldinit Fields
	extends [System.Runtime]System.Object
{
	.method public hidebysig static 
		class [System.Collections]System.Collections.Generic.List`1<int32> Split (
			uint8* text,
			int32 length
		) cil managed 
	{
		.maxstack 3
		.locals init (
			[0] class [System.Collections]System.Collections.Generic.List`1<int32>,
			[1] int32
		)

		IL_0000: newobj instance void class [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
		IL_0005: dup
		IL_0006: ldc.i4.0
		IL_0007: callvirt instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
		IL_000c: stloc.0
		IL_000d: ldc.i4.0
		IL_000e: stloc.1
		IL_000f: br.s IL_002b
			IL_0011: ldarg.0
			IL_0012: ldloc.1
			IL_0013: add
			IL_0014: ldind.u1
			IL_0015: ldc.i4.s 59
			IL_0017: bne.un.s IL_0027

			IL_0019: ldarg.0
			IL_001a: ldloc.1
			IL_001b: add
			IL_001c: ldc.i4.0
			IL_001d: stind.i1
			IL_001e: ldloc.0
			IL_001f: ldloc.1
			IL_0020: ldc.i4.1
			IL_0021: add
			IL_0022: callvirt instance void class [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)

			IL_0027: ldloc.1
			IL_0028: ldc.i4.1
			IL_0029: add
			IL_002a: stloc.1

			IL_002b: ldloc.1
			IL_002c: ldarg.1
			IL_002d: ldc.i4.1
			IL_002e: sub
			IL_002f: blt.s IL_0011

		IL_0031: ldloc.0
		IL_0032: ret
	} // end of method Fields::Split

} // end of class Fields

.class private auto ansi abstract sealed beforefieldinit Program
	extends [System.Runtime]System.Object
{
	.method private hidebysig static 
		void Main () cil managed 
	{
		.maxstack 3
		.entrypoint
		.locals init (
			[0] valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>,
			[1] uint8*,
			[2] uint8& pinned,
			[3] valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>,
			[4] int32
		)

		IL_0000: ldloca.s 0
		IL_0002: ldsflda valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=17' '<PrivateImplementationDetails>'::'696663649F554260FC28F4911FEEF747D1B03F276A8E9869EBEAB9C84F8EBC4C'
		IL_0007: ldc.i4.s 16
		IL_0009: call instance void valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*, int32)
		IL_000e: ldloca.s 0
		IL_0010: call instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::GetPinnableReference()
		IL_0015: stloc.2
		IL_0016: ldloc.2
		IL_0017: conv.u
		IL_0018: stloc.1
		IL_0019: ldloc.1
		IL_001a: ldloca.s 0
		IL_001c: call instance int32 valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::get_Length()
		IL_0021: call class [System.Collections]System.Collections.Generic.List`1<int32> Fields::Split(uint8*, int32)
		IL_0026: callvirt instance valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<!0> class [System.Collections]System.Collections.Generic.List`1<int32>::GetEnumerator()
		IL_002b: stloc.3
		.try
		{
			IL_002c: br.s IL_0045
				IL_002e: ldloca.s 3
				IL_0030: call instance !0 valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>::get_Current()
				IL_0035: stloc.s 4
				IL_0037: ldloc.1
				IL_0038: ldloc.s 4
				IL_003a: add
				IL_003b: call string [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStringUTF8(native int)
				IL_0040: call void [System.Console]System.Console::WriteLine(string)

				IL_0045: ldloca.s 3
				IL_0047: call instance bool valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>::MoveNext()
				IL_004c: brtrue.s IL_002e

			IL_004e: leave.s IL_005e
		} // end .try
		finally
		{
			IL_0050: ldloca.s 3
			IL_0052: constrained. valuetype [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>
			IL_0058: callvirt instance void [System.Runtime]System.IDisposable::Dispose()
			IL_005d: endfinally
		} // end handler

		IL_005e: ldc.i4.0
		IL_005f: conv.u
		IL_0060: stloc.2
		IL_0061: ret
	} // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
	extends [System.Runtime]System.Object
{
	.custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = (
		01 00 00 00
	)
	.class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=17'
		extends [System.Runtime]System.ValueType
	{
		.pack 1
		.size 17

	} // end of class __StaticArrayInitTypeSize=17


	.field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=17' '696663649F554260FC28F4911FEEF747D1B03F276A8E9869EBEAB9C84F8EBC4C' at I_00002918
	.data cil I_00002918 = bytearray (
		72 65 64 3b 61 6d 62 65 72 3b 67 72 65 65 6e 00 00
	)

} // end of class <PrivateImplementationDetails>

