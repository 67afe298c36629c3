-- nbdev documents a function inside the notebook that defines it, where that notebook's classes belong to __main__.
function CodeBlock(block)
  block.text = block.text:gsub("__main__%.", "")
  block.text = block.text:gsub("'/[^']*/qc_nb/assets", "'qc_nb/assets") -- a default argument, on the machine that builds
  return block
end

-- The README is made from the front page, and sits one folder above the notebooks that it links to.
function Link(link)
  if quarto.doc.is_format("gfm") and not link.target:match("^%a+:") and link.target:match("%.ipynb") then
    link.target = "nbs/" .. link.target
  end
  return link
end
