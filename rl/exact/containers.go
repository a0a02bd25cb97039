package exact

// An arena hands out slices from blocks that it keeps for reuse. Unlike one
// growing slice it never copies, so it neither stalls nor needs double the room.
type arena[T any] struct {
	blocks [][]T
	opened int
	free   []T
}

func (a *arena[T]) reset() { a.opened, a.free = 0, nil }

// take returns a slice whose contents are arbitrary.
func (a *arena[T]) take(length int) []T {
	for len(a.free) < length {
		if a.opened == len(a.blocks) {
			a.blocks = append(a.blocks, make([]T, max(length, 256<<min(a.opened, 8))))
		}
		a.free = a.blocks[a.opened]
		a.opened++
	}
	taken := a.free[:length:length]
	a.free = a.free[length:]
	return taken
}

// A minHeap is a binary heap, without the interface calls of container/heap.
type minHeap []int32

func (h *minHeap) push(x int32) {
	*h = append(*h, x)
	heap := *h
	i := len(heap) - 1
	for ; i > 0 && heap[(i-1)/2] > x; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = x
}

func (h *minHeap) pop() int32 {
	heap := *h
	size := len(heap) - 1
	least, x := heap[0], heap[size]
	i := 0
	for child := 1; child < size; child = 2*i + 1 {
		if heap[child+1] < heap[child] {
			child++
		}
		if heap[child] >= x {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i] = x
	*h = heap[:size]
	return least
}
