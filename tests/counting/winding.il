.class Table {
  .field static int32[] cells
  .method static specialname rtspecialname void .cctor() {
    ldc.i4.3 newarr int32 stsfld int32[] Table::cells
    ret
  }
}
.method static int32 Cell(int32 index) {
  ldsfld int32[] Table::cells ldarg index ldelem.i4
  ldc.i4.1 add
  ret
}
.method static bool IsWanted(object error) {
  ldarg error isinst System.IndexOutOfRangeException ldnull cgt.un
  ret
}
.method static void Main() {
  .entrypoint
  .locals init (int32 i, int32 total)
again:
  .try {
    .try {
      ldloc total ldloc i call int32 Cell(int32) add stloc total
      leave next
    } filter {
      call bool IsWanted(object) endfilter
    } {
      pop leave next
    }
  } finally {
    ldloc i box int32 unbox.any int32 ldc.i4.1 add stloc i
    endfinally
  }
next:
  ldloc i ldc.i4.5 blt again
  ldtoken int32
  call class System.Type System.Type::GetTypeFromHandle(valuetype System.RuntimeTypeHandle)
  pop
  ldloc total call void System.Console::WriteLine(int32)
  ret
}
