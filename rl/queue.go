package rl

import "slices"

// A priorityQueue is a binary max-heap that holds each item at most once.
// container/heap would cost an interface call a comparison, and an allocation a push.
type priorityQueue struct {
	heap  []queued
	place []int32 // for each item, its place in the heap counting from 1, or 0
}

type queued struct {
	priority float64
	item     int
}

func newPriorityQueue(items int) priorityQueue { return priorityQueue{place: make([]int32, items)} }

func (q *priorityQueue) any() bool { return len(q.heap) > 0 }

// raise queues an item, unless it is already there with a higher priority.
func (q *priorityQueue) raise(item int, priority float64) {
	at := int(q.place[item]) - 1
	if at < 0 {
		at = len(q.heap)
		q.heap = append(q.heap, queued{})
	} else if q.heap[at].priority >= priority {
		return
	}
	for ; at > 0 && q.heap[(at-1)/2].priority < priority; at = (at - 1) / 2 {
		q.put(at, q.heap[(at-1)/2])
	}
	q.put(at, queued{priority, item})
}

func (q *priorityQueue) pop() int {
	top, last := q.heap[0].item, q.heap[len(q.heap)-1]
	q.heap = q.heap[:len(q.heap)-1]
	q.place[top] = 0
	if !q.any() {
		return top
	}
	at := 0
	for child := 1; child < len(q.heap); at, child = child, 2*child+1 {
		if child+1 < len(q.heap) && q.heap[child+1].priority > q.heap[child].priority {
			child++
		}
		if q.heap[child].priority <= last.priority {
			break
		}
		q.put(at, q.heap[child])
	}
	q.put(at, last)
	return top
}

func (q *priorityQueue) put(at int, e queued) { q.heap[at], q.place[e.item] = e, int32(at+1) }

func (q *priorityQueue) copied() priorityQueue {
	return priorityQueue{slices.Clone(q.heap), slices.Clone(q.place)}
}

func (q *priorityQueue) bytes() int { return bytesOf(q.heap) + bytesOf(q.place) }
