# Regexes for the text before a line that stands in a string or in markup, where no comment can go.
'@["'']\n(?:(?!["'']@).*\n)*+\Z': [ps1]
'\[=*\[(?:(?!\]=*\])[\s\S])*+\Z': [lua]
'(?i)<(script|style|pre|textarea)\b(?:(?!</\1)[\s\S])*+\Z': [html]
'(?<!=)>\s*+\Z|<\w[^<>]*+>[^<>;]*+\Z': [jsx, tsx]
'\A(?:[^"/'']++|//.*+|"(?:[^"\\]|\\[\s\S])*+"|''\\?"''|[/''])*+"': [rs, cs]
'\A(?:[^''-]++|--.*+|''[^'']*+''|-)*+''': [sql]
'(?im)^copy\b.*\bstdin\b.*\n(?:(?!\\\.).*\n)*+\Z': [sql]
'(?m)^define\b.*\n(?:(?!endef).*\n)*+\Z': [makefile, gnumakefile, mk]
