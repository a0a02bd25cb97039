package grid

// actionOrders gives the actions that come first under each value of the key action_order.
var actionOrders = map[string][]int{
	"frozen-lake": {3, 2, 1, 0}, // left, down, right, up
}

// ActionOrder lists the world's actions as outside code numbers them: element i
// is our number for the action that Gymnasium calls i. Runs never depend on it.
func (w *World) ActionOrder() []int {
	order := make([]int, len(w.ActionNames()))
	for action := range order {
		order[action] = action
	}
	copy(order, actionOrders[w.keys.Text("action_order")])
	return order
}
