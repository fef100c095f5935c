package headroom

import (
	"math"
	"os"
	"strconv"
	"strings"
	"syscall"
)

// limit is the least of the machine's memory, a container's, and what ulimit leaves.
func limit() int64 {
	least := int64(math.MaxInt64)
	var machine syscall.Sysinfo_t
	if syscall.Sysinfo(&machine) == nil {
		least = int64(machine.Totalram+machine.Totalswap) * int64(machine.Unit)
	}
	for _, path := range []string{"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"} {
		if numbers := readNumbers(path); len(numbers) > 0 {
			least = min(least, numbers[0])
		}
	}
	// The runtime reserves over a gigabyte of addresses before it uses any.
	pages := readNumbers("/proc/self/statm")
	for resource, column := range map[int]int{syscall.RLIMIT_AS: 0, syscall.RLIMIT_DATA: 5} {
		var allowed syscall.Rlimit
		if syscall.Getrlimit(resource, &allowed) == nil && allowed.Cur < math.MaxInt64 && column < len(pages) {
			least = min(least, int64(allowed.Cur)-pages[column]*int64(os.Getpagesize()))
		}
	}
	return least
}

// readNumbers returns none if the file is not there, or says "max".
func readNumbers(path string) (numbers []int64) {
	text, _ := os.ReadFile(path)
	for word := range strings.FieldsSeq(string(text)) {
		if n, err := strconv.ParseInt(word, 10, 64); err == nil {
			numbers = append(numbers, n)
		}
	}
	return numbers
}
