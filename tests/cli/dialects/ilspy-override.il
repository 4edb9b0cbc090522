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
.assembly 'ilspy-override'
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
.class private auto ansi '<Module>'
{
} // end of class <Module>

.class interface private auto ansi abstract beforefieldinit I
{
	// Methods
	.method public hidebysig newslot abstract virtual 
		instance void M<([System.Runtime]System.IComparable) T> (
			!!T t
		) cil managed 
	{
	} // end of method I::M

} // end of class I

.class private auto ansi beforefieldinit C
	extends [System.Runtime]System.Object
	implements I
{
	// Methods
	.method private final hidebysig newslot virtual 
		instance void I.M<([System.Runtime]System.IComparable) T> (
			!!T t
		) cil managed 
	{
		.override method instance void I::M<([System.Runtime]System.IComparable) T>(!!0)
		// Method begins at RVA 0x2050
		// Header size: 1
		// Code size: 12 (0xc)
		.maxstack 8

		.line 4,4 : 35,55 'ilspy-override.cs'
		IL_0000: ldarg.1
		IL_0001: box !!T
		IL_0006: call void [System.Console]System.Console::WriteLine(object)
		IL_000b: ret
	} // end of method C::I.M

	.method private hidebysig static 
		void Main () cil managed 
	{
		// Method begins at RVA 0x205d
		// Header size: 1
		// Code size: 12 (0xc)
		.maxstack 8
		.entrypoint

		.line 4,4 : 79,96 'ilspy-override.cs'
		IL_0000: newobj instance void C::.ctor()
		IL_0005: ldc.i4.1
		IL_0006: callvirt instance void I::M<int32>(!!0)
		IL_000b: ret
	} // end of method C::Main

	.method public hidebysig specialname rtspecialname 
		instance void .ctor () cil managed 
	{
		// Method begins at RVA 0x206a
		// Header size: 1
		// Code size: 7 (0x7)
		.maxstack 8

		IL_0000: ldarg.0
		IL_0001: call instance void [System.Runtime]System.Object::.ctor()
		IL_0006: ret
	} // end of method C::.ctor

} // end of class C

