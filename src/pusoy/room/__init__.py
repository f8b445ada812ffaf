"""One table as a pure machine. Its host does the waiting, the storing and the sending.

A command goes to `decide`, which gives events; `evolve` adds them up to the next state; `present`
says what each member is then sent, and `jobs` what must happen next without anyone asking. Time
and randomness are passed in. `docs/protocol.md` is the public surface; this code is not.
"""
