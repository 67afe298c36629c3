-- nbdev documents a function inside the notebook that defines it, where that notebook's classes belong to __main__.
function CodeBlock(block)
  block.text = block.text:gsub("__main__%.", "")
  return block
end
