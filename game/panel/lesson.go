package panel

func (b builder) guide() *node                      { return nil }
func (b builder) lessonsDialog() (string, []*node)  { return "Lessons", []*node{spacer()} }
func (b builder) homeworkDialog() (string, []*node) { return "Homework", []*node{spacer()} }
