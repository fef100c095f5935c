package terrain

// heap is a priority queue of numbers, the least first. Package container/heap would box each one.
type heap []uint64

func (h *heap) push(key uint64) {
	*h = append(*h, key)
	h.rise(len(*h)-1, key)
}

func (h heap) rise(i int, key uint64) {
	for i > 0 && h[(i-1)/2] > key {
		h[i] = h[(i-1)/2]
		i = (i - 1) / 2
	}
	h[i] = key
}

// pop takes the hole down to a leaf with no branch to mispredict, and lets the last key rise from there.
func (h *heap) pop() uint64 {
	keys, last := *h, len(*h)-1
	least, i := keys[0], 0
	for child := 1; child < last; child = 2*i + 1 {
		child += btoi(keys[child+1] < keys[child])
		keys[i] = keys[child]
		i = child
	}
	keys.rise(i, keys[last])
	*h = keys[:last]
	return least
}
