package cmdline

import "os"

func hearOfClosedPipes() {}

func endingSignals() []os.Signal { return []os.Signal{os.Interrupt} }
