// What SOS's commands are about: locks, handles, finalizers, delegates, exceptions and generations.
.assembly extern mscorlib {}
.assembly Shop {}

.class sequential sealed Shop.Price extends [mscorlib]System.ValueType {
  .field public int32 cents
  .field public string currency
}

.class Shop.Item extends [mscorlib]System.Object implements [mscorlib]System.IDisposable {
  .field public object next
  .field public valuetype Shop.Price price
  .field public static int32 made
  .field public static literal int32 Most = int32(9)

  .method public specialname rtspecialname instance void .ctor() {
    ldsfld int32 Shop.Item::made
    ldc.i4.1
    add
    stsfld int32 Shop.Item::made
    ret
  }
  .method public virtual instance void Dispose() { ret }

  .class nested public Tag`1<T> extends [mscorlib]System.Object {
    .field public !T content
    .method public specialname rtspecialname instance void .ctor() { ret }
  }
}

.class Shop.Receipt extends [mscorlib]System.Object {
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method family virtual instance void Finalize() {
  finalizing:
    ret
  }
}

.class sealed Shop.Endless extends [mscorlib]System.ValueType {
  .field valuetype Shop.Endless inner
}

.class Shop.Program extends [mscorlib]System.Object {
  .field static class Shop.Item first

  .method static void Main() {
    .entrypoint
    .locals init (class Shop.Item old, class Shop.Item young, valuetype Shop.Price[] prices,
                  object[] things, class [mscorlib]System.Action both, native int pointer,
                  class Shop.Receipt kept)
    newobj instance void Shop.Item::.ctor()
    dup
    stloc old
    stsfld class Shop.Item Shop.Program::first
    call void [mscorlib]System.GC::Collect()

    // old -> young -> things -> a large array, and two equal strings.
    newobj instance void Shop.Item::.ctor()
    stloc young
    ldloc old
    ldloc young
    stfld object Shop.Item::next
    ldc.i4.4
    newarr object
    stloc things
    ldloc young
    ldloc things
    stfld object Shop.Item::next
    ldloc things
    ldc.i4.0
    ldc.i4 100000
    newarr uint8
    stelem.ref
    ldloc things
    ldc.i4.1
    ldc.i4 120
    ldc.i4.3
    newobj instance void [mscorlib]System.String::.ctor(char, int32)
    stelem.ref
    ldloc things
    ldc.i4.2
    ldc.i4 120
    ldc.i4.3
    newobj instance void [mscorlib]System.String::.ctor(char, int32)
    stelem.ref

    ldc.i4.2
    newarr Shop.Price
    stloc prices
    ldloc prices
    ldc.i4.1
    ldelema Shop.Price
    dup
    ldc.i4 250
    stfld int32 Shop.Price::cents
    ldstr "EUR"
    stfld string Shop.Price::currency
    newobj instance void class Shop.Item/Tag`1<int64>::.ctor()
    pop
    ldtoken Shop.Item
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    pop

    // A thin lock that is entered twice, and one that shares its header with a hash code.
    ldloc old
    call void [mscorlib]System.Threading.Monitor::Enter(object)
    ldloc old
    call void [mscorlib]System.Threading.Monitor::Enter(object)
    ldloc young
    callvirt instance int32 [mscorlib]System.Object::GetHashCode()
    pop
    ldloc young
    call void [mscorlib]System.Threading.Monitor::Enter(object)

    ldloc things
    ldc.i4.2
    call valuetype [mscorlib]System.Runtime.InteropServices.GCHandle [mscorlib]System.Runtime.InteropServices.GCHandle::Alloc(object, valuetype [mscorlib]System.Runtime.InteropServices.GCHandleType)
    pop
    ldloc things
    ldc.i4.1
    ldelem.ref
    ldc.i4.3
    call valuetype [mscorlib]System.Runtime.InteropServices.GCHandle [mscorlib]System.Runtime.InteropServices.GCHandle::Alloc(object, valuetype [mscorlib]System.Runtime.InteropServices.GCHandleType)
    pop
    ldloc young
    ldc.i4.0
    call valuetype [mscorlib]System.Runtime.InteropServices.GCHandle [mscorlib]System.Runtime.InteropServices.GCHandle::Alloc(object, valuetype [mscorlib]System.Runtime.InteropServices.GCHandleType)
    pop
    ldloc old
    ldloc prices
    newobj instance void [mscorlib]System.Runtime.DependentHandle::.ctor(object, object)
    pop

    ldloc young
    ldftn instance void Shop.Item::Dispose()
    dup
    stloc pointer
    newobj instance void [mscorlib]System.Action::.ctor(object, native int)
    ldnull
    ldftn void Shop.Program::Fail()
    newobj instance void [mscorlib]System.Action::.ctor(object, native int)
    call class [mscorlib]System.Delegate [mscorlib]System.Delegate::Combine(class [mscorlib]System.Delegate, class [mscorlib]System.Delegate)
    castclass [mscorlib]System.Action
    stloc both

    // Of four receipts, one is kept and suppressed.
    newobj instance void Shop.Receipt::.ctor()
    dup
    stloc kept
    call void [mscorlib]System.GC::SuppressFinalize(object)
    newobj instance void Shop.Receipt::.ctor()
    pop
    newobj instance void Shop.Receipt::.ctor()
    pop
    newobj instance void Shop.Receipt::.ctor()
    pop
  ready:
    call void [mscorlib]System.GC::Collect()
    .try {
      ldc.i4.7
      call void Shop.Program::Wrap(int32)
      leave done
    } catch [mscorlib]System.Exception {
    caught:
      pop
      leave done
    }
  done:
    ret
  }

  .method static void Wrap(int32 attempt) {
    .locals init (class [mscorlib]System.Exception inner)
    .try {
      .try {
        call void Shop.Program::Fail()
        leave out
      } catch [mscorlib]System.FormatException {
        stloc inner
        ldstr "outer"
        ldloc inner
        newobj instance void [mscorlib]System.InvalidOperationException::.ctor(string, class [mscorlib]System.Exception)
        throw
      }
    } finally {
      endfinally
    }
  out:
    ret
  }

  .method static void Wrap(string reason) { nop nop ret }

  .method static void Fail() {
    ldstr "inner"
    newobj instance void [mscorlib]System.FormatException::.ctor(string)
    throw
  }

  // A field, an invocation list, a string's length and an exception's inner one are overwritten.
  .method static void Forge() {
    .locals init (class Shop.Item item, class [mscorlib]System.Action action, string text,
                  class [mscorlib]System.Exception error)
    newobj instance void Shop.Item::.ctor()
    stloc item
    ldloc item
    ldflda object Shop.Item::next
    conv.u
    ldc.i8 0x1234
    stind.i8
    ldnull
    ldftn void Shop.Program::Fail()
    newobj instance void [mscorlib]System.Action::.ctor(object, native int)
    stloc action
    ldloc action
    ldc.i4 32
    ldc.i4 99
    conv.i
    call void Shop.Program::Poke(object, int32, native int)
    ldc.i4 120
    ldc.i4.3
    newobj instance void [mscorlib]System.String::.ctor(char, int32)
    stloc text
    ldloc text
    ldc.i4.8
    ldc.i4 0x7fffffff
    conv.i
    call void Shop.Program::Poke(object, int32, native int)
    ldloc text
    newobj instance void [mscorlib]System.Exception::.ctor(string)
    stloc error
    ldloc error
    ldc.i4 16
    ldloca error
    ldind.i
    call void Shop.Program::Poke(object, int32, native int)
  forged:
    ret
  }

  .method static void Poke(object victim, int32 offset, native int bits) {
    ldarga victim
    ldind.i
    ldarg offset
    add
    ldarg bits
    stind.i
    ret
  }
}
