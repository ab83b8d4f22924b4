# What library calls do in Python and JavaScript.
# Calls are named in full from their module; `()` marks a call's result on the way.

# A credential in one of these options is being used, not given away.
authentication: [headers, auth, cert, key, ca, verify]

names:
  event: [sys.stdin, process.stdin, Bun.stdin, bun.stdin, Deno.stdin, fileinput.input]
  environment: [os.environ, process.env, Bun.env, ENV]
  home: [Dir.home]

calls:
  shell:
    [os.system, os.popen, subprocess.getoutput, subprocess.getstatusoutput,
     asyncio.create_subprocess_shell, child_process.exec, child_process.execSync, shelljs.exec,
     commands.getstatusoutput]
  # These use a shell only when asked to.
  spawn:
    [subprocess.run, subprocess.call, subprocess.check_call, subprocess.check_output,
     subprocess.Popen, child_process.spawn, child_process.spawnSync, child_process.execFile,
     child_process.execFileSync, Bun.spawn, Bun.spawnSync, execa, execa.execa, execa.execaSync,
     exec.exec]
  evaluate:
    [eval, exec, Function, vm.runInThisContext, vm.runInNewContext, vm.runInContext, vm.Script]
  request:
    [requests.get, requests.post, requests.put, requests.patch, requests.request,
     requests.Session().get, requests.Session().post, requests.Session().put, httpx.get, httpx.post,
     httpx.put, httpx.Client().get, httpx.Client().post, httpx.AsyncClient().get,
     httpx.AsyncClient().post, aiohttp.ClientSession().post,
     urllib.request.Request, urllib2.Request, urllib3.PoolManager().request, http.client.HTTPConnection,
     http.client.HTTPSConnection, socket.create_connection, fetch, node-fetch,
     axios, axios.get, axios.post, axios.put, got, got.post, undici.request, undici.fetch,
     http.get, http.request, https.get, https.request, net.connect, net.createConnection]
  decode:
    [base64.b64decode, base64.urlsafe_b64decode, base64.b32decode, base64.b85decode,
     base64.decodebytes, bytes.fromhex, binascii.unhexlify, codecs.decode, zlib.decompress,
     marshal.loads, atob, String.fromCharCode, zlib.inflateSync, zlib.gunzipSync,
     crypto.createDecipheriv]
  print:
    [print, sys.stdout.write, sys.stdout.buffer.write, json.dump, console.log, console.info,
     console.debug, console.dir, console.table, process.stdout.write, core.info, core.notice,
     core.warning, core.error]
  warn: [sys.stderr.write, console.error, console.warn, console.trace, process.stderr.write]
  exit: [sys.exit, exit, os._exit, SystemExit, process.exit, Deno.exit]
  load: [require, import, __import__, importlib.import_module]
  search_path: [sys.path.insert, sys.path.append, sys.path.extend, site.addsitedir]
  open: [open, io.open, codecs.open]
  buffer: [Buffer.from, Buffer]
  alias: [util.promisify]
  getattr: [getattr]
  getenv: [os.getenv, Deno.env.get]
  join_path: [os.path.join, pathlib.Path, path.join, path.resolve]
  home: [pathlib.Path.home, os.homedir]
  write: [Bun.write]
  delete: [os.remove, os.unlink, fs.rm, fs.unlink, fs.promises.rm, fs.promises.unlink]
  delete_tree: [rimraf, rimraf.sync, rimraf.rimrafSync, fs-extra.remove, fs-extra.removeSync]

# These mean the same whichever module they are taken from.
calls_by_last_name:
  shell: [execSync, system, popen, getoutput]
  request: [urlopen]
  evaluate: [runInThisContext, runInNewContext]
  decode: [b64decode, standard_b64decode, fromhex]
  buffer: [decode]
  read: [readFile, readFileSync]
  write: [writeFile, writeFileSync, appendFile, appendFileSync]
  delete: [rmSync, rmdirSync, unlinkSync]
  delete_tree: [rmtree]

# Perl, Ruby, PHP and awk, by a call's name, its last part, or all but that.
calls_in_other_languages:
  shell: [system, exec, popen, shell_exec, passthru]
  evaluate: [eval]
  request: [Net.HTTP, URI.open, urlopen]
  decode: [base64_decode, decode_base64, decode64, strict_decode64, urlsafe_decode64, b64decode]
  print: [print, puts]
  getenv: [getenv]
  open: [open, fopen]
  join_path: [File.join]
  alias: [URI, URI.parse]
  home: [Dir.home]
  read: [file_get_contents, File.read]
  write: [file_put_contents, File.write]
  delete: [unlink]
  delete_tree: [rmtree, remove_tree, rm_r, rm_rf]

# A program that makes one call of each kind hands a shell to the other end.
reverse_shell:
  connect:
    [connect, create_connection, createConnection, fsockopen, INET, TCPSocket.new, TCPSocket.open,
     IO.Socket.INET.new]
  attach: [dup2, pty.spawn, STDIN.fdopen]

# By the last part of a call's name.
methods:
  send: [write, end, send, sendall, request]
  collect: [append, extend, update, add, push, setdefault]
  write: [write_text, write_bytes]
  read: [read_text, read_bytes]
  keep:
    [str, String, strip, trim, toString, encode, decode, format, expanduser, expand_path,
     expandvars, resolve, abspath, realpath, normpath, absolute, as_posix, fspath]
  # The result shows a secret that it is given: as it is, or so that a log would not mask it.
  convert:
    [dumps, stringify, load, loads, parse, dict, list, sorted, repr, copy, items, values, entries,
     read, readlines]
  alter:
    [b64encode, btoa, from, hex, hexlify, reverse, reversed, slice, substr, substring, join, upper,
     lower, toUpperCase, toLowerCase]
  pick: [search, findall, finditer, exec]
  split: [split, partition]
  replace: [sub, replace, replaceAll]
  validate: [fullmatch, match, test, includes, startswith, endswith, startsWith, endsWith]
  # The result says nothing that the arguments' author chose.
  summarise:
    [len, int, float, bool, any, all, isinstance, hash, hexdigest, digest, count, exists, isfile,
     is_file, keys, Number, Boolean, parseInt, parseFloat, indexOf, existsSync, some, every, has]
