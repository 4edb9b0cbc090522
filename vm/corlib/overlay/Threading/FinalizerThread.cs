namespace System.Threading
{
    /// <summary>It runs before any other thread whenever it can.</summary>
    internal static unsafe class FinalizerThread
    {
        /// <summary>The scheduler's id for it, or zero until it is first needed.</summary>
        private static int s_thread;
        private static bool s_isAwake;

        /// <summary>Returns when the queue is empty, or a finalizer waits for something.</summary>
        public static void RunNow()
        {
            SetAwake(true);
            if (s_thread == 0) s_thread = Scheduler.SpawnOrThrow((nint)(delegate*<void>)&Run);
            else Scheduler.Unpark(s_thread);
            Scheduler.GiveWayTo(s_thread);
        }

        public static void AwaitEmptyQueue()
        {
            if (!s_isAwake || Scheduler.Current() == s_thread) return;
            var waiter = new Waiter(WaitReason.End, typeof(FinalizerThread));
            if (s_isAwake) waiter.Wait(Scheduler.Never);
        }

        private static void Run()
        {
            while (true)
            {
                while (RuntimeCalls.RunNextFinalizer()) { }
                SetAwake(false);
                if (Waiter.First != null) Waiter.WakeAll(WaitReason.End, typeof(FinalizerThread));
                while (!s_isAwake) Scheduler.Park(Scheduler.Never);
            }
        }

        private static void SetAwake(bool isAwake)
        {
            s_isAwake = isAwake;
            Scheduler.SetFinalizerAwake(isAwake);
        }
    }
}

namespace System
{
    public static partial class GC
    {
        static partial void AwaitFinalizerThread() => Threading.FinalizerThread.AwaitEmptyQueue();

        /// <summary>A collection takes none of the virtual time.</summary>
        public static TimeSpan GetTotalPauseDuration() => TimeSpan.Zero;
    }
}
