-- Floats, coroutines, errors (longjmp) and files.
print(string.format("%.3f %g %.1f", math.pi, 1e100, math.sin(math.pi / 6)))

local squares = {}
for square in coroutine.wrap(function() for i = 1, 3 do coroutine.yield(i * i) end end) do
  squares[#squares + 1] = square
end
print(table.concat(squares, " "))

local succeeded, problem = pcall(error, {code = 42})
print(succeeded, "code " .. problem.code)

local file = assert(io.open("workout.txt", "w+"))
file:write("first line\nsecond line\n")
file:seek("set")
print(select(2, file:read("l", "l")))
file:close()
assert(os.remove("workout.txt"))
