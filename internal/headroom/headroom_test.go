package headroom

import (
	"fmt"
	"testing"
)

const mebibyte = 1 << 20

func pretend(t *testing.T, room int64) {
	actual := Bytes
	t.Cleanup(func() { Bytes = actual })
	Bytes = func() int64 { return room }
}

func TestFit(t *testing.T) {
	pretend(t, 1000*mebibyte)
	for size, want := range map[int64]int{0: 8, 100 * mebibyte: 8, 300 * mebibyte: 3, 1001 * mebibyte: 0} {
		if got := Fit(size, 8); got != want {
			t.Errorf("%d of %d bytes fit, want %d", got, size, want)
		}
	}
}

func TestCheckGivesBothSizes(t *testing.T) {
	pretend(t, 1000*mebibyte)
	for size, want := range map[int64]string{
		1000 * mebibyte: "<nil>",
		2000 * mebibyte: "needs about 2000 MiB of memory, and this process can have 1000",
	} {
		if got := fmt.Sprint(Check(size)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheSystemLeavesSomeRoom(t *testing.T) {
	if got := Bytes(); got < plenty {
		t.Errorf("the limit is %d bytes", got)
	}
}
