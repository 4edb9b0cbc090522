// What CoreCLR's ilasm takes beyond ECMA-335: a macro's text on a later line, an empty body, and a hexadecimal number
// of over 64 bits.
#define SAY
  "call void [mscorlib]System.Console::WriteLine(int64)"

.method static void Nothing() {}

.method static void Main()
{
  .entrypoint
  call void Nothing()
  ldc.i8 0x50000000000000007
  SAY
  ret
}
