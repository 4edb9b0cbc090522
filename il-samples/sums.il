// Two ways to add up the numbers below `count`, for `cilvm bench`:
//
//   cilvm bench sums.il --method 'Sums::Plain(1000)' --method 'Sums::Boxed(1000)'
//
// One keeps its total in a local. The other keeps it in a box, and makes a new box in each round.

.assembly extern mscorlib { }
.assembly Sums { }

.class public abstract sealed Sums extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    ldc.i4 1000
    call int32 Sums::Plain(int32)
    call void [mscorlib]System.Console::WriteLine(int32)
    ldc.i4 1000
    call int32 Sums::Boxed(int32)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public static int32 Plain(int32 count)
  {
    .locals init (int32 total, int32 i)
    br test
  again:
    ldloc total
    ldloc i
    add
    stloc total
    ldloc i
    ldc.i4.1
    add
    stloc i
  test:
    ldloc i
    ldarg count
    blt again
    ldloc total
    ret
  }

  .method public static int32 Boxed(int32 count)
  {
    .locals init (object total, int32 i)
    ldc.i4.0
    box [mscorlib]System.Int32
    stloc total
    br test
  again:
    ldloc total
    unbox.any [mscorlib]System.Int32
    ldloc i
    add
    box [mscorlib]System.Int32
    stloc total
    ldloc i
    ldc.i4.1
    add
    stloc i
  test:
    ldloc i
    ldarg count
    blt again
    ldloc total
    unbox.any [mscorlib]System.Int32
    ret
  }
}

// expect: clean
// expect: stdout 499500
// expect: stdout 499500
