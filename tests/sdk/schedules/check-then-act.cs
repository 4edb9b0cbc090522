// Each step holds the lock, but the balance can change between the two.
using System;
using System.Threading.Tasks;

var account = new Account();
Task.WaitAll(Task.Run(account.Withdraw), Task.Run(account.Deposit), Task.Run(account.Withdraw));
if (account.Balance < 0) throw new InvalidOperationException("overdrawn");

sealed class Account
{
    int _balance = 100;

    public int Balance { get { lock (this) return _balance; } }

    public void Deposit() { lock (this) _balance += 10; }

    public void Withdraw()
    {
        if (Balance < 100) return;
        lock (this) _balance -= 100;
    }
}
