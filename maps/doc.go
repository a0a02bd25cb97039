// Package maps is the parent of the packages that describe worlds and store them.
package maps
