// Generated from templates/scripts by make bundle.
"use strict";(()=>{function u(t,e={},...n){let o=fe(document.createElement(t),e);for(let r of C(n.flat()))o.append(r);return o}function q(t,e,...n){let o=document.createElementNS(
"http://www.w3.org/2000/svg",t);return o.append(...n),fe(o,e)}function fe(t,e){for(let[n,o]of Object.entries(e))o===!1||o===null||o===void 0||t.setAttribute(n,o===
!0?"":String(o));return t}function C(t){return t.filter(Boolean)}function D(t){return C(t).flatMap((e,n)=>n?[" · ",e]:[e])}function Ct(t){return t.split(/(?<=[_/:])(?=\w)|(?<=[a-z]{3})(?=[A-Z][a-z]{2})/).
flatMap((n,o)=>o?[u("wbr"),n]:[n])}function vt(t){return document.getElementById(t)}function U(t){return vt(t)}function Pt(t,e=document){return[...e.querySelectorAll(
t)]}function $(){let[,t,e]=/^#?([^?]*)\??(.*)$/s.exec(location.hash)??[];return{view:t||"overview",state:new URLSearchParams(e)}}function xt(t,e,n=new URLSearchParams){
for(let[r,s]of Object.entries(e))if(typeof s=="string")n.set(r,s);else{n.delete(r);for(let i of s??[])n.append(r,i)}let o=n.toString().replaceAll("+","%20");return o?
`#${t}?${o}`:`#${t}`}function Ft(t,{suite:e,machine:n},o={}){return xt(t,{suite:e,machine:n,...o})}function W({timeline:t,name:e},n={}){return Ft("benchmark",t,
{name:e,...n})}function nt({timeline:t,family:e},n={}){return Ft("family",t,{name:e,...n})}function it(t){let{view:e,state:n}=$();return xt(e,t,n)}function hn(t,e){
Nt();let n=e&&yt("gesture")===e,o={...history.state,gesture:e};history[n?"replaceState":"pushState"](o,"",it(t))}function to(t){history.replaceState(history.state,
"",it(t))}function _(t,e){hn(t,e),at()}function at(){dispatchEvent(new HashChangeEvent("hashchange"))}function X(t){Nt(),t&&(location.hash=t)}function de(t){Object.
entries(t).every(([n,o])=>yt(n)===o)||history.replaceState({...history.state,...t},"")}function yt(t){return history.state?.[t]}function Nt(){de({scroll:scrollY,
link:document.activeElement?.getAttribute("href")})}function eo(){let t=yt("link");(t&&Pt(`main a[href="${CSS.escape(t)}"]`).find(n=>n.offsetParent)||U("main")).
focus({preventScroll:!0}),scrollTo(0,yt("scroll")??0)}function L(t,e=4){let n=Math.abs(t);if(n>=1e15||n<1e-4&&n>0)return t.toExponential(e-1);let o=n?Math.max(0,e-1-Math.floor(Math.log10(n))):0,[r,...s]=t.toFixed(o).
split(".");return[r.replace(/\B(?=(\d{3})+$)/g,","),...s].join(".")}function It(t,e){let{units:n}=k(),o=Object.hasOwn(n,e)?n[e]:[{scale:1,name:e}],r=Math.abs(t)*
1.0005||1;return o.findLast(({scale:s})=>s<=r)??o[0]}function T(t,e,n=4){let{scale:o,name:r}=It(t,e),s=o===1&&!["s","×","%"].includes(e)&&Number.isInteger(t);return`${L(
t/o,s?1:n)}${r==="%"||r==="×"?"":" "}${r}`.trim()}function no(t){return t>=1.995?`${L(t,2)}×`:`${(100*(t-1)).toFixed(t<1.0995?1:0)}%`}function ct(t){return/^[a-z ]+$/.
test(t)?t[0].toUpperCase()+t.slice(1):t}function lt(t){let e=Math.abs(100*t);return`${e<99.95?e.toFixed(1):L(e,1)}%`}function Ce(t,e){let n=e===t?0:(e-t)/Math.abs(
t);if(!Number.isFinite(n))return"";let o=lt(n);return o==="0.0%"?o:(n<0?"−":"+")+o}function M(t,e){return`${L(t,1)} ${e}${t===1?"":"s"}`}function pe(t){return new Date(
1e3*t).toISOString().slice(0,19).replace("T"," ")}function N(t){return pe(t).slice(0,10)}function I(t){return/^0+$/.test(t)?"unversioned":t.slice(0,7)}function P(t,e){
return t.length>e?`${t.slice(0,e-1)}…`:t}var os=[["year",31557600],["month",2629800],["day",86400],["hour",3600],["minute",60]];function rs(t){let e=Date.now()/
1e3-t,[n,o]=os.find(([,r])=>e>=2*r)??[];return o?`${Math.floor(e/o)} ${n}s ago`:"just now"}function oo(t){if(!(t instanceof HTMLTimeElement)||Date.now()<Date.parse(
t.dateTime))return;let e=u("strong"),n=()=>e.textContent=rs(Date.parse(t.dateTime)/1e3);n(),setInterval(n,6e4),t.before(e," ")}function zt(t){let e=(t??"").toLowerCase().
match(/\S+/g)??[];return(...n)=>{let o=e.length>0?n.join(" ").toLowerCase():"";return e.every(r=>o.includes(r))}}var ss;function Ut(t,e){return(ss??=new Intl.Collator(
"en",{numeric:!0})).compare(t,e)}function H(t,e,n={}){let o=u("button",{type:"button",...n},t);return o.addEventListener("click",e),o}function kt(t,e,n,o=!1){return H(t,n,{id:Vt(e),"aria-label":e,
title:e,disabled:o})}function he(t,e,n,o){let r=e.map(([i,a])=>new Option(a,i,!1,i===n)),s=u("select",{id:Vt(t),"aria-label":t},r);return s.addEventListener("ch\
ange",()=>o(s.value)),s}function ro(...[t,e,n,o]){let r=!1,s=he(t,e,n,i=>r||o(i));return s.addEventListener("keydown",i=>{r=i.key!=="Enter",setTimeout(()=>r=!1),
!(r||s.value===n)&&(i.preventDefault(),o(s.value))}),s}function St(t,e,n){let o=$().state.get(e)??"",r=n.some(([i])=>i===o),s=i=>_({[e]:i||null});return he(t,r?
n:[...n,[o,o]],o,s)}function Ht(t){let e=[...new Set(k().timelines.map(r=>r[t]??""))],n=e.filter(Boolean).sort((r,s)=>r.toLowerCase()<s.toLowerCase()?-1:1);return(e.
length>1||$().state.has(t))&&St(ct(t),t,[["",`All ${t}s`],...n.map(gn)])}function gn(t){return[t,t]}function bn(t,e){return u("label",{class:"field"},u("span",{},
t),e)}function ge(...t){return bn(t[0],he(...t))}function ot(t,e,n,o,r=!1){let s=n.map(([i,a],m)=>H(a,()=>_({[e]:m||r?i:null}),{id:Vt(`${t} ${i}`),"aria-pressed":String(
i===o)}));return u("div",{class:"segments",role:"group","aria-label":t},s)}function Bt(t,e,n={}){return H(t,()=>be(e),{id:Vt(e),"aria-pressed":String($().state.
has(e)),...n})}function be(t){_({[t]:$().state.has(t)?null:"1"})}function Wt(t,e){let n=$().state.get("q"),r=u("input",{type:"search",autocomplete:"off",spellcheck:"\
false",...{id:"search",placeholder:t,"aria-label":t,value:n}});return r.addEventListener("input",()=>{hn({q:r.value||null},r.value?"search":void 0),e()}),u("lab\
el",{class:"search"},r,u("kbd",{"aria-hidden":"true"},"/"))}function Vt(t){return`control-${encodeURIComponent(t)}`}var mt=class extends Error{constructor(e,n,{reload:o=!1}={}){super(e),this.advice=n,this.reload=o}};function wn(t){return new mt("A file of this dashboard faile\
d to load",`Check the connection, and that ${t.split("?")[0]} was published along with this page.`,{reload:!0})}function so(){return new mt("The data is newer t\
han this page","A run was published since the page was loaded. If reloading doesn't help, the host is still serving files of both builds, which on GitHub Pages \
lasts up to ten minutes.",{reload:!0})}function $t(t){return new mt(`${t} is not in this dashboard`,"It may have been renamed, or be newer than this page.",{reload:!0})}
function Gt(t,e="h2"){t instanceof mt||reportError(t);let n=t instanceof mt?t:new mt("This view has a fault",String(t));return u("div",{class:"notice",role:"ale\
rt"},u(e,{},n.message),u("p",{},n.advice),u("p",{class:"actions"},n.reload&&H("Reload",()=>location.reload()),u("a",{href:"#overview"},"Overview")))}var io,vn=new Map,ao=new WeakMap;window.benchtrailData=(t,e)=>{document.currentScript&&ao.set(document.currentScript,{version:t,data:e})};function k(){return io}
async function co(){let t=U("site-index").getAttribute("href")??"";await Kt(t,e=>io=is(lo(e,t).data))}function is(t){let{timelines:e,commits:n}=t;for(let o of e)
o.benchmarks.forEach((r,s)=>Object.assign(r,{timeline:o,position:s,changes:[]}));for(let{timeline:o,changes:r}of n.flatMap(s=>s.findings)){let{benchmarks:s}=e[o];
for(let i of r)s[i.benchmark].changes.push(i)}return t}function Fe(t){let e=new Map(Object.entries(k().aliases)),[n]=t.split("[");return e.get(t)??(e.get(n)??n)+
t.slice(n.length)}function as(t){return new Promise((e,n)=>{let o=u("script",{src:t});o.addEventListener("load",()=>e(o)),o.addEventListener("error",()=>n(wn(t))),
document.head.append(o)})}function Kt(t,e){let n=vn.get(t)??as(t).then(e);return vn.set(t,n),n.catch(()=>vn.delete(t)),n}function lo(t,e){let n=ao.get(t);if(!n)
throw wn(e);return n}function mo(t){return Kt(t,e=>{let{version:n,data:o}=lo(e,t);if(!t.endsWith(`?v=${n}`))throw so();return o})}async function qt(t,e){let n=t.
findLast(({first:o})=>o<=e);return n&&(await mo(n.file))[e-n.first]}async function Mt(t){return Object.assign(t,await mo(t.file))}function _t(t,e,n=k().timelines){
let o=n.filter(s=>t===null||s.suite===t),r=o.find(s=>s.machine===e)??(e?void 0:o[0]);if(!r)throw $t([t,e].filter(Boolean).join(" · ")||"A run");return r}function Ne(t,e){
return["suite","machine"].every(o=>!t.get(o)||t.get(o)===e[o])}function ut(){return k().timelines.flatMap(t=>t.benchmarks)}function J(t,e){if(!e)return-1;let n=t.
findIndex(r=>r.key===e||r.tags?.some(({name:s})=>s===e));if(n>=0)return n;let o=e.toLowerCase();return t.findIndex(r=>r.commit.startsWith(o)&&!r.key.includes("~"))}
function Yt(t,e){return t?.findLast(n=>n.run<=e)}var yn=matchMedia("(prefers-color-scheme: dark)");function fo(){U("theme").addEventListener("click",xn),yn.addEventListener("change",at)}function xn(){let{dataset:t}=document.
documentElement,e=t.theme?t.theme==="dark":yn.matches;t.theme=e?"light":"dark";try{localStorage.setItem("benchtrail-theme",t.theme)}catch{}at()}var uo=new Map;function B(t){
let e=`${document.documentElement.dataset.theme} ${yn.matches} ${t}`,n=uo.get(e);if(!n){let o=document.head.appendChild(u("meta",{style:`color: var(--${t})`}));
uo.set(e,n=getComputedStyle(o).color),o.remove()}return n}var cs={"/":ho,"?":()=>U("keys").togglePopover(),o:()=>X("#overview"),c:()=>X("#changes"),d:()=>X("#compare"),t:xn};function po(t,e={}){let n=t.target instanceof
Element&&t.target.matches("input, select, textarea");if(n&&t.key==="Escape"&&U("main").focus({preventScroll:!0}),n||t.ctrlKey||t.metaKey||t.altKey||t.target instanceof
Element&&t.target.matches(".scrolls")&&t.key.startsWith("Arrow"))return;let r=e[t.key]??cs[t.key];r&&(t.preventDefault(),r())}function ho(){let t=vt("search");if(t instanceof
HTMLInputElement)t.focus(),t.select();else if($().view!=="overview"){let e=new MutationObserver(()=>{e.disconnect(),ho()});e.observe(U("view"),{childList:!0}),Nt(),
history.pushState(null,"","#overview"),at()}}function E(t){let[e,n]=[1/0,-1/0];for(let o of t)o<e&&(e=o),o>n&&(n=o);return[e,n]}function we(t){return t.toSorted((e,n)=>e-n)[t.length>>1]??0}function Ie(t){return t.
length<5?t:t.map((e,n)=>{let o=Math.min(Math.max(n-2,0),t.length-5);return we(t.slice(o,o+5))})}function Be(t){return Math.exp(t.reduce((e,n)=>e+Math.log(n),0)/
t.length)}function A(t,e){let n=new Map;for(let o of t){let r=e(o),s=n.get(r);s?s.push(o):n.set(r,[o])}return n}function O(t,e){return t.map(o=>({item:o,score:e(
o)})).sort((o,r)=>r.score-o.score).map(({item:o})=>o)}function Q(t,e,n=null){return u("div",{class:"page-heading"},u("div",{},u("p",{class:"crumbs"},D(t)),u("h1",{},e)),n)}function z(t,e=null,n=null){return u("div",
{class:"heading"},u("h2",{},t),e&&u("p",{},e),n)}function _e({suite:t,machine:e,label:n}){let o=k().timelines.length>1?{suite:t,machine:e}:{};return u("a",{href:xt(
"overview",o)},n)}function tt({commit:t,url:e}){let n=u("code",{},I(t));return e?u("a",{href:e},n):n}function Zt(t,e,{commit:n,url:o}){let r=/^(.+?)\/(?:pull\/\d+\/commits|commit)\/\w+$/.
exec(o)?.[1],s=[e,n].map(encodeURIComponent).join("...");return!r||e===n?null:u("a",{href:`${r}/compare/${s}`},t)}function F(t,e=null){return u("span",{class:"t\
ag",title:e},t)}function Xt({name:t,later:e}){return e?`${t} (on a later commit)`:t}function bt(t,e){let o=e.filter(([,r])=>r).map(([r,s])=>u("div",{},u("dt",{},
r),u("dd",{},s)));return u("dl",{class:t},o)}function et(t,...e){return u("div",{class:"notice"},u("h2",{},t),u("p",{},e))}function je(t,e,n){let o=u("details",
{open:e},u("summary",{class:"finding"},t)),r=()=>o.open&&o.childElementCount===1&&o.append(...C(n()));return o.addEventListener("toggle",r),r(),o}var[go,bo]=[4,192],[wo,kn,vo,yo]=[12,43,2,47],ls=2,ms=8,us=.1,fs={regression:"m0-3.6l3.6 3.6-3.6 3.6-3.6-3.6z",improvement:"m-3 0a3 3 0 1 0 0-.01z"};function ft(t,{
side:e=[],changes:n=[],lead:o,reference:r,ticks:s=[]}={}){let[i,a]=E([...t,...e].map(({run:b})=>b)),m=(t.length>0?t:e).map(({value:b})=>b),[c,f]=ds(m,r?.value),
l=b=>Math.round(10*(go+bo*(a>i?(b-i)/(a-i):.5)))/10,d=b=>{let x=kn-((b-c)/(f-c)||0)*(kn-wo);return Math.round(10*Math.min(Math.max(x,vo),yo))/10},p=b=>i<=b&&b<=
a,h=b=>Math.floor(l(t[b].run)/ls),g=t.filter((b,x)=>!x||b.broken||x===t.length-1||h(x)<h(x+1)).map((b,x)=>`${x&&!b.broken?"L":"M"}${l(b.run)} ${d(b.value)}`),v=n.
filter(({run:b})=>p(b)).map(b=>{let{kind:x,shape:gt,run:R}=b,w=`M${l(R)} 5${fs[x]}`;return b!==o?[`${x} earlier`,w]:[`${x} ${gt}`,`M${l(R)} 9V48${w}`]}),y=t.at(
-1),S=[["reference",r&&`M${l(r.run)} ${d(r.value)}H${go+bo}`],["tick",s.map(b=>p(b)?`M${l(b)} 44v4`:"").join("")],["line",g.join("")],...v,...ps(e.map(b=>[l(b.run),
d(b.value)])),["latest",y&&`M${l(y.run)} ${d(y.value)}h0`]];return q("svg",{class:"sparkline",viewBox:"0 0 200 48",preserveAspectRatio:"none","aria-hidden":"tru\
e"},...S.filter(([,b])=>b).map(([b,x])=>q("path",{class:b,d:x})))}function ds(t,e){let n=Ie(t),o=t.map((f,l)=>Math.abs(f-n[l])),r=ms*we(o),s=t.map((f,l)=>o[l]<=
r?f:n[l]),[i,a]=E(e===void 0?s:[...s,e,...t.slice(-1)]),m=i/2+a/2,c=Math.max(a/2-i/2,us/2*Math.abs(m))||1;return[m-c,m+c]}function ps(t){let[e,n]=["",""];for(let[
o,r]of t){let s=r===vo?wo:r===yo?kn-4:r;e+=`M${o} ${s}h0`,s!==r&&(n+=`M${o} ${s}${r<s?"v-10m-3 3l3-3 3 3":"v8m-3-3l3 3 3-3"}`)}return[["beyond",n],["side",e],["\
hollow",e]]}function G(t,e,n,o,r){let s=`shown ${t}`,i=H("",c,{class:"more"}),a=0;function m(f){let l=n.slice(a,f).map(o);return e.append(...l),a+=l.length,i.textContent=`S\
how more (${L(n.length-a,1)} left)`,i.hidden=a===n.length,l}function c(){let[f]=m(a+4*r);de({[s]:a});let l=f.matches("a")?f:f.querySelector("a, summary")??e;l===
e&&e.setAttribute("tabindex","-1"),l.focus({preventScroll:!0})}return m(Math.max(r,yt(s)??0)),i}function rt(t,e,n,o=100){let r=e.map(({title:c,style:f,sorted:l})=>u(
"th",{scope:"col",class:f,"aria-sort":l},c)),s=c=>u("tr",{},...e.map(({cell:f,style:l})=>u("td",{class:l},f(c)))),i=u("tbody"),a=G(t,i,n,s,o),m=u("table",{},u("\
thead",{},u("tr",{},r)),i);return u("div",{class:"panel"},Sn(t,m),a)}function Sn(t,e){return u("div",{class:"scrolls",role:"region","aria-label":t,tabindex:0},e)}var $n="data.js",hs=500;function xo(){setTimeout(()=>gs().catch(()=>null),hs)}async function gs(){let{historyBytes:t,recorded:e}=k();if(!t||!location.protocol.startsWith(
"http"))return;let{ok:n,headers:o}=await fetch($n,{method:"HEAD",headers:{Range:"bytes=0-0"},cache:"no-store"}),r=o.get("Content-Range")?.split("/")[1]??o.get("\
Content-Length");if(!n||!r||Number(r)===t)return;let i=Object.values((await ko()).entries).flat().filter(c=>Math.floor(c.date/1e3)>e).length;if(!i)return;let a=`\
This dashboard lacks ${M(i,"newer run")} of ${$n}. `,m=u("a",{href:"#stored"},"Show the runs as they are stored");U("view").before(u("p",{class:"panel banner",role:"\
status"},a,m))}function ko(){return Kt($n,()=>Reflect.get(window,"BENCHMARK_DATA"))}async function So(){let t=Object.entries((await ko()).entries).map(([r,s])=>{
let i=u("div",{class:"cards"}),a=G(`stored ${r}`,i,bs(s),ws,48);return u("section",{},z(r,M(s.length,"run")),i,a)}),e="Nothing here is judged. For the full dash\
board, run benchtrail build. For github-action-benchmark's own page, delete index.html: its next run writes one.",n="Stored runs",o=u("p",{class:"footnote"},e);
return{title:n,content:[Q([],n),o,...t]}}function bs(t){let n=t.flatMap(o=>o.benches.map(r=>({...r,entry:o}))).filter(o=>Number.isFinite(o.value));return[...A(n,
({name:o,unit:r})=>`${o}\0${r}`).values()]}function ws(t){let{name:e,value:n,unit:o,entry:r}=t[t.length-1],s=D([I(r.commit.id),N(r.date/1e3)]);return u("div",{class:"\
card"},u("span",{class:"name"},e),u("span",{class:"value"},`${L(n)} ${o}`),ft(t.map((i,a)=>({run:a,value:i.value}))),u("span",{class:"last"},s))}var $o=5e-4;function vs(t,e,n=0){if(!e)return[];let o=0;return e.steps.map((s,i)=>({run:t.sampledRuns[e.first+i],value:e.plain?s:Math.exp($o*(o+=s)),broken:e.breaks?.
includes(i)})).filter(({run:s})=>s>=n)}function ve(t,e,n=0){let{timeline:o,samples:r,side:s=[],changes:i,lastRun:a}=t,m=vs(o,r,n),c=m.findIndex(({run:f})=>f>=a);
return ft(c<0?m:m.slice(0,c+1),{side:s.filter(({run:f})=>f>=n),changes:i.filter(f=>f===e||f.main),lead:e})}function Jt({sampledRuns:t},e){let[n,o]=[0,1].map(()=>new Float64Array(
t.length)),[r,s]=[1/0,-1];for(let{samples:a,better:m}of e){if(!a||a.plain||!m)continue;let{steps:c,breaks:f}=a;r=Math.min(r,a.first),s=Math.max(s,a.first+c.length-
1);for(let l=1;l<c.length;l++)f?.includes(l)||(n[a.first+l]+=m==="higher"?c[l]:-c[l],o[a.first+l]+=1)}let i=0;return t.slice(r,s+1).map((a,m)=>(i+=n[r+m]/(o[r+m]||
1),{run:a,value:Math.exp($o*i)}))}var ys=30;function De(t){return k().commits.map(e=>{let n=e.findings.flatMap(({timeline:o,subject:r,changes:s})=>{let i=k().timelines[o],a=s.map(p=>({change:p,benchmark:i.
benchmarks[p.benchmark]})).filter(p=>t(p,e));if(a.length===0)return[];let{short:m,family:c,shortFamily:f}=a[0].benchmark,l=()=>i.benchmarks.filter(p=>p.family===
c).length,d=a.length<s.length?`${a.length} of ${l()} ${f}`:r;return[{timeline:i,members:a,subject:a.length>1?d:m}]});return{at:e,findings:O(n,Pe),breaks:[]}})}function Pe(t){
return t?.members[0].change.severity??-1}function ze(t){return O(t,({findings:e})=>Pe(e[0]))}function ye({shape:t,byEnvironment:e,advisory:n,kind:o}){return t===
"unconfirmed"?t:e?"environment":n?"advisory":o}function Qt({undone:t,note:e}){return!!t||e!==void 0}function dt(t,e=t.effect,n=Qt(t)){let o=n||t.remark;return u(
"span",{class:`effect ${t.kind} ${t.shape}${o?" past":""}`},e)}function On({shape:t,undone:e,note:n,advisory:o,doubtful:r,byEnvironment:s,environment:i=[]}){return[
t!=="step"&&F(t),e&&F("undone"),n!==void 0&&F(n?`acknowledged: ${n}`:"acknowledged"),o&&F("advisory"),r&&F("doubtful"),...s?[F("environment")]:i.map(a=>F(a))]}function xe({
suspects:t,why:e=[]}){return[t&&u("small",{class:"suspects"},t),...e.map(n=>u("small",{class:"why"},n))]}function Ln({before:t,after:e}){return u("span",{class:"\
levels"},`${t} → ${e}`)}function Mn({change:t,benchmark:e}){return W(e,{metric:t.metric,run:t.runKey})}function Rn({range:[t,e],byEnvironment:n},{url:o}){return n?
null:Zt("files changed",t,{commit:e,url:o})}function Ue({at:t,findings:e},n){let o=xt("changes",{commit:t.commit.slice(0,12)}),r=e[0]?.members[0].change,s=t.environment??
(t.subject||I(t.commit)),a=new Set(e.flatMap(({members:f})=>f.map(({change:l})=>l.suspects))).size===1&&r?.suspects,m=t.environment?[u("span",{},"First measured\
 with ",tt(t)),N(t.time)]:[tt(t),N(t.time),t.author,r&&Rn(r,t)],c=[u("a",{class:"subject",href:o,title:s},s),u("p",{},D(m)),a&&u("p",{},a)];return u("li",{class:a?
"findings shared":"findings"},u("div",{class:"commit"},c),u("div",{},n))}function ke(t,{where:e},n,o=[]){let r=!t.includes(e)&&u("small",{},e);return u("span",{
class:"what"},u("span",{},t),n,r,o)}function Tn({subject:t,timeline:e,members:n}){let[{change:o,benchmark:r}]=n,s=n.every(l=>l.change.effect===o.effect),i=n.filter(
l=>l.change.undone).length,a=n.filter(l=>l.change.note!==void 0).length,c=[n.length>1&&u("small",{},`${s?"such as":"most in"} ${r.variant||r.short}`),...On({...o,
undone:i===n.length,note:a===n.length?o.note:void 0}),i>0&&i<n.length&&F(`${i} undone`),a>0&&a<n.length&&F(`${a} acknowledged`),n.every(l=>l.benchmark.retired)&&
F("retired")],f=n.every(l=>Qt(l.change));return[dt(o,s?o.effect:o.effect.replace(/[\d.,]+[%×] \w+$/,"up to $&"),f),ke(t,e,c,xe(o)),Ln(o)]}function Mo(t){let[e]=t.
members,{change:n,benchmark:o}=e,r=n.previousRun-ys,s=o.timeline.sampledRuns.findLast(a=>a<=r),i=n.metric?u("span",{class:"sparkline"}):ve(o,n,s);return u("a",{
class:"finding",href:Mn(e)},Tn(t),i)}function En(t){let{members:e,timeline:n}=t,[{change:o,benchmark:r}]=e;if(e.length===1)return u("a",{class:"finding",href:Mn(
e[0])},Tn(t));let s=`open ${Mn(e[0])} ${o.effect}`,i=je(Tn(t),!!yt(s),()=>{let a=nt(r,{base:o.range[0].slice(0,12),head:o.runKey});return[...e.map(c=>{let f={timeline:{
...n,where:""},members:[c]};return En({...f,subject:c.benchmark.short})}),u("a",{class:"finding onward",href:a},"The whole family →")]});return i.addEventListener(
"toggle",()=>i.isConnected&&de({[s]:i.open})),i}var te="lately";function st(t){return k().ranges.find(({key:e})=>e===t.get("range"))}function Y({rangeStarts:t},e){return e&&Object.hasOwn(t,e)?t[e]:-1}function He(){
let{ranges:t}=k(),e=t.map(({key:r,label:s})=>[r,s]),n=st($().state)?.key??"",o=r=>_({range:r||null});return t.length>0&&he("Time range",[["","All time"],...e],n,
o)}function We({flops:t=0,bytes:e=0,peakFlops:n=1/0,peakBandwidth:o=1/0}={}){return{computing:t/n,moving:e/o}}function Se(t){return/^u?int/.test(t?.dtype??"")?"OP/\
s":"FLOP/s"}function ee(t){let{computing:e,moving:n}=We(t),o=Se(t),r=[{name:"flops",label:`T${o}`,unit:o,amount:t?.flops??0},{name:"bandwidth",label:"GB/s",unit:"\
B/s",amount:t?.bytes??0}];return[...n>e&&e>0?r.reverse():r,{name:"peak",label:"Share of peak",unit:"%",amount:100*Math.max(e,n)},{name:"rate",label:"Rate",unit:"\
calls/s",amount:1}].filter(({amount:s})=>s>0&&s<1/0)}function ne(t,e){return ee(t).find(n=>n.name===e)}function Ve(t){let e=t.filter(({work:o,unit:r})=>o&&r==="\
s"),n=ee(O(e,({work:o})=>o?.bytes??0)[0]?.work);return n.length>1?n[0].name:void 0}function Ge(t,{name:e}){return/^T(FL)?OP\/s$|^GB\/s$/.test(t)?e:e&&e!==t?`${t}\
 (${e})`:t}function Ke(t){return{mean:Be(t),won:t.filter(e=>e>1).length,lost:t.filter(e=>e<1).length}}function qe(t){let n=t.flatMap(o=>o.speedups??[]).filter(({value:o})=>o>
0);return[...A(n,({rival:o})=>o)].map(([o,r])=>({rival:o,...Ke(r.map(({value:s})=>s))}))}function Ye({name:t,rival:e,label:n}){return e?`Speed-up over ${e}`:ct(
n??t)}var xs=.05,An=100,Ze=new Map;Ze.set("regressed",({changes:t})=>t.some(e=>To(e,"regression"))).set("improved",({changes:t,lead:e})=>e?.kind==="improvement"&&t.some(
n=>To(n,"improvement"))).set("unconfirmed",({changes:t})=>t.some(({shape:e})=>e==="unconfirmed")).set("failing",({benchmark:t})=>t.failure).set("steady",({benchmark:t,
changes:e})=>e.length===0&&!t.failure).set("noisy",({benchmark:t})=>t.labels||(t.noise??0)>=xs).set("doubtful",({benchmark:t})=>t.doubts);var Oo=new Map([["wors\
t",t=>O(t,oe)],["best",t=>O(t,e=>-oe(e))],["recent",t=>O(O(t,oe),Ss)],["noise",t=>O(t,({benchmark:e})=>e.noise??0)],["name",t=>t.toSorted((e,n)=>Ut(e.benchmark.
name,n.benchmark.name))]]);function To(t,e){return t.stands&&t.kind===e&&t.shape!=="unconfirmed"}function Lo(t){let[e,n]=[zt(t.get("q")),Ze.get(t.get("status")??
"")],o=st(t)?.key;return k().timelines.filter(r=>Ne(t,r)).flatMap(r=>{let s=Y(r,o);return r.benchmarks.filter(i=>(i.lastRun>s||i.failure)&&e(i.name,r.label)).map(
i=>ks(i,s))}).filter(r=>!n||n(r))}function ks(t,e){let n=t.changes.filter(r=>r.run>e&&!r.remark),o=n.filter(r=>r.stands);return{benchmark:t,since:e,changes:n,lead:O(
o,r=>r.severity)[0]}}function $e({benchmark:t,lead:e}){return t.failure?An:e?.severity??0}function oe(t){return t.lead?.kind==="improvement"&&!t.benchmark.failure?
-$e(t):$e(t)}function Ss({changes:t}){return E([0,...t.map(({time:e})=>e)])[1]}var $s=24,Ro=48,Ms=30,Ts=12;function Eo(t){let n=[...A(t,({benchmark:o})=>o.timeline)].map(([o,r])=>{let s=A(o.benchmarks,({family:c})=>c),i=({family:c})=>s.get(
c)??[],m=[...A(O(r,c=>Math.max(0,oe(c))),({benchmark:c})=>i(c).length>1?c.family:`${c.home}/`)].map(([c,f])=>{let l=i(f[0].benchmark),d=l.length>1;return{name:c,
isFamily:d,members:f,rate:d?Ve(l):void 0}});return O(m,c=>$e(Cn(c)))});return O(n,([o])=>Math.max(0,oe(Cn(o))))}function Cn({members:t}){return O(t,$e)[0]}function Ao(t,e){
let n=e<=$s,o=u("div",{class:"cards decks"}),s=G("timelines",o,t,i=>Os(i,n),Ts);return u("div",{class:n&&"few"},o,s)}function Os(t,e){let{timeline:n}=t[0].members[0].
benchmark,o=`${M(n.runCount,"run")} to ${N(n.newest.time)}`,r=z(n.label,o);if(t.length===1&&!t[0].isFamily){let m=`--cards: ${t[0].members.length}`,c=u("section",
{class:"section cluster",style:m},r);return c.append(Co(c,t[0])),c}let s=u("div",{class:"groups"}),i=m=>Ls(m,e),a=G(`rows ${n.file}`,s,t,i,Ms);return u("section",
{class:"section"},r,u("div",{class:"panel"},s,a))}function Co(t,{name:e,isFamily:n,rate:o,members:r}){let s=a=>{let{benchmark:m}=a,c=n&&m.variant||m.short;return No(
a,c,o??Ve([m]))},i=`cards ${r[0].benchmark.timeline.file} ${e}`;return G(i,t,r,s,Ro)}function Ls(t,e){let{benchmark:n}=t.members[0],o=e?"closed":"open",r=()=>$().
state.getAll(o),s=je(Rs(t),r().includes(t.name)!==e,()=>{let i=u("div",{class:"cards"});i.append(Co(i,t));let a=u("a",{href:nt(n)},"Sweep and heat map →");return[
i,t.isFamily&&u("p",{class:"onward"},a)]});return s.firstElementChild?.addEventListener("click",()=>{let i=r().filter(a=>a!==t.name);to({[o]:s.open===e?[...i,t.
name]:i})}),s}function Rs(t){let{members:e,isFamily:n}=t,{benchmark:o,lead:r,since:s}=Cn(t),{timeline:i,shortFamily:a,home:m,failure:c}=o,f=e.map(S=>S.benchmark),
l=n?a:m||"Other benchmarks",d=[M(e.length,"benchmark"),n&&m],p=e.filter(S=>c?S.benchmark.failure:S.lead?.kind===r?.kind),h=n&&o.variant||o.short,g=p.length>1?` \
and ${L(p.length-1,1)} more`:"",v=c?re():r&&dt(r),y=qe(f).map(({rival:S,mean:b})=>F(`${T(b,"×",2)} ${S}`));return[u("span",{class:"what"},u("strong",{},Ct(l)),
u("small",{},D(d)),y),v?u("span",{class:"worst"},v,!c&&r?.shape==="unconfirmed"&&F("unconfirmed"),u("small",{},h+g)):u("span",{class:"worst muted"},"No change s\
tands"),v?ve(o,r,s):Es(i,f,s)]}function Es(t,e,n){let o=Jt(t,e).filter(({run:s})=>s>=n),r=e[0].better==="higher"?1:-1;return ft(o.map(({run:s,value:i})=>({run:s,
value:i**r})))}function Fo(t){let e=o=>{let{benchmark:r}=o,s=r.timeline.benchmarks.filter(a=>a.family===r.family),i=No(o,r.short,Ve(s));return i.prepend(u("span",
{class:"context"},r.timeline.where)),i},n=u("div",{class:"cards"});return n.append(G("ranked",n,t,e,Ro)),n}function No({benchmark:t,lead:e,changes:n,since:o},r,s){
let{name:i,value:a,unit:m,work:c,doubts:f,retired:l,labels:d=[],timeline:p}=t,h=e??O(n,({run:b})=>b).at(0),g=h&&(Qt(h)||h.run<=Y(p,te)),v=ne(c,s),y=v&&a&&!f&&T(
v.amount/a,v.unit,3),S=[a===void 0?"–":T(a,m,3),y?u("small",{},y):null,f&&F("doubtful",f.join("; ")),l&&F("retired"),d.length>0&&F(d[0])];return u("a",{class:g?
"card settled":"card",href:W(t),title:i},u("span",{class:"name"},Ct(r)),u("span",{class:"value"},S),ve(t,h,o),u("span",{class:"last"},As(t,h)))}function As({failure:t,
noise:e,runCount:n},o){if(t)return[re(),` since ${N(t.since.time)}`];if(o){let r=o.undone?"undone":o.shape==="unconfirmed"&&o.shape;return[dt(o)," ",u("span",{class:"\
when"},r||N(o.time))]}return e!==void 0?[`no change · noise ±${lt(e)}`]:[n?M(n,"run"):"side runs only"]}function re(){return u("span",{class:"effect failure"},
"fails")}var Te=8,se={l:56,r:30,t:16,b:42},Fn=1e3,Cs=300,Me=document.createElement("div"),pt=document.createElement("div"),Tt;async function ie(t,e){Tt=e,fe(pt,{class:"t\
ooltip",hidden:!0}),fe(Me,{role:"img","aria-label":e.label});let n=Is(e);if(!("Plotly"in window)){t.append(n);try{await Kt(k().plotly,()=>null)}catch(a){t.append(
Gt(a));return}if(e!==Tt||!t.isConnected)return}t.replaceChildren(Me,pt);let o=!("on"in Me),r={width:t.clientWidth,height:t.clientHeight},s={displayModeBar:!1,doubleClick:!1},
i=Plotly.react(Me,e.traces,{...Bs(),...e.layout,...r},{...s,showTips:!1});o&&Fs(await i)}function Fs(t){t.on("plotly_hover",({points:n,event:o})=>Ns(Number(n[0].
customdata),o)),t.on("plotly_unhover",()=>pt.hidden=!0);let e=0;t.on("plotly_click",({points:n})=>{let o=Tt,r=()=>o===Tt&&o?.choose(Number(n[0].customdata));clearTimeout(
e),o?.zoomed?e=setTimeout(r,Cs):r()}),t.on("plotly_doubleclick",()=>{let n=Tt;n?.zoomed&&(Tt=void 0,n.zoom?.(null))}),t.on("plotly_relayout",({"xaxis.range[0]":n,
"xaxis.range[1]":o})=>{n!==void 0&&o!==void 0&&Tt?.zoom?.([n,o])}),addEventListener("resize",()=>{let[n,{width:o,height:r}]=[t.parentElement,t.layout],s=n?.clientWidth===
o&&n?.clientHeight===r;t.isConnected&&!s&&at()})}function Ns(t,e){let o=Me.getBoundingClientRect();pt.replaceChildren(...C(Tt?.describe(t)??[])),pt.hidden=!1;let[
r,s]=[e.clientX-o.left,e.clientY-o.top],i=r>o.width/2?r-pt.offsetWidth-16:r+16;pt.style.left=`${Math.max(0,Math.min(i,o.width-pt.offsetWidth))}px`,pt.style.top=
`${Math.max(0,Math.min(s+16,o.height-pt.offsetHeight))}px`}function Is({preview:t,label:e}){let[n,o]=[0,1].map(a=>{let[m,c]=E(t.map(f=>f[a]));return t.map(f=>c>
m?(f[a]-m)/(c-m):.5)}),r=n.map((a,m)=>[a,1-o[m]].map(c=>Math.round(c*Fn))),s={viewBox:`0 0 ${Fn} ${Fn}`,preserveAspectRatio:"none"},i=q("polyline",{points:r.join(
" ")});return q("svg",{class:"preview",role:"img","aria-label":e,...s},i)}function Bs(){return{font:{family:getComputedStyle(document.body).fontFamily,size:11,color:B(
"muted")},paper_bgcolor:"transparent",plot_bgcolor:"transparent",margin:se,showlegend:!1,hoverdistance:-1}}function jt(t){return{gridcolor:B("grid"),zeroline:!1,
automargin:!0,fixedrange:!0,...t}}function ae(t,e,n){let o=Ot(P(t,44)+(e?` · ${e} is better`:""));return jt({title:{text:o,standoff:10},type:n?"log":"linear",tickformat:"\
,",ticks:"outside",tickcolor:"transparent"})}function Xe(){return{type:"line",xref:"paper",x0:0,x1:1,y0:1,y1:1,line:{color:B("ink"),width:1,dash:"dash"},opacity:.6}}
function Ot(t){return t.replace(/[&<>]/g,e=>`&#${e.charCodeAt(0)};`)}function Io(t){return B(`series-${t%Te}`)}var Nn={regression:"◆◇",improvement:"●○"},jo=2,Do=15,Po=6.2,Oe=6,Bo=44,_o=20;function zo({series:t}){return(t.changes??[]).map(e=>{let{run:n,kind:o,shape:r,
effect:s}=e,i=r!=="unconfirmed";return{run:n,change:e,text:r==="step"?s:`${s} (${r})`,glyph:Nn[o][i?0:1],colour:B(Qt(e)?"muted":o),dash:i?"solid":"dash"}})}function Uo({
series:t,overlay:e,pen:n}){return(t.breaks??[]).map(({run:o,text:r})=>{let s=`Break: ${r.replace(/ .* → /," → ")}`,i=e?n.colour:B("ink");return{run:o,text:`\
Break: ${r}`,short:s,colour:i,dash:"dash"}})}function Ho({timeline:t}){return t.runs.flatMap(({tags:e},n)=>{if(!e)return[];let[o,r]=[e.map(Xt).join(", "),e[e.length-
1].name];return[{run:n,text:o,short:r,glyph:"⚑",colour:B("muted"),dash:"solid"}]})}function Wo({timeline:t}){return t.environmentChanges.map(({run:e,text:n})=>({
run:e,text:n,colour:B("muted"),dash:"dot"}))}function Vo(t,e){return[zo,Uo,Ho,Wo].flatMap(o=>o(t)).filter(o=>o.run===e)}function Go({axis:t,own:e,lines:n},o){let r=(p,h=e)=>p(
h).map(g=>({...g,slot:t.slotOf(h,g.run)})).filter(({slot:g})=>t.shows(g)),s=[r(Ho).reverse(),r(Wo)],i=[...r(zo).reverse(),...n.flatMap(p=>r(Uo,p)),...s[0].slice(
0,_o),...s[1].length>_o?[]:s[1]],a=Math.min(Bo,Math.floor(o/2/Po)+4),[m,c]=t.range(),f=_s(o-se.l-se.r),l=[],d=[];for(let{slot:p,text:h,short:g=h,glyph:v,colour:y,
dash:S}of i){let b=t.x(p),x={color:y,dash:S,width:1},gt={x0:b,x1:b,y0:0,y1:1,opacity:.7};l.push({type:"line",layer:"above",yref:"paper",line:x,...gt});let R=C([
v,h.length>a?P(g,Bo):h]),w=f((t.position(p)-m)/(c-m),R.join(" ").length);w&&(w.xanchor==="right"&&R.reverse(),d.push({x:b,text:Ot(R.join(" ")),font:{color:y},...w}))}
return{shapes:l,annotations:d,margin:{...se,t:8+jo*Do}}}function _s(t){let e=Array.from({length:jo},()=>[]);return(n,o)=>{let[r,s]=[n*t,Po*o+8],i=r-Oe+s<=t+se.r||
n<.5,a=i?r-Oe:r+Oe-s,m=e.findIndex(c=>c.every(([f,l])=>l<a||a+s<f));return m<0?null:(e[m].push([a,a+s]),{xanchor:i?"left":"right",xshift:i?-Oe:Oe,yref:"paper",y:1,
yanchor:"bottom",yshift:m*Do,showarrow:!1})}}var js="90d",Ds=1.005,Ps=4;function Ko(t,e,n){let o=A(e,({timeline:f})=>f),r=t.map(({benchmark:f})=>f),s=[...A(r,({timeline:f})=>f)].map(([f,l])=>{let d=(o.get(
f)??[]).filter(({members:p})=>ye(p[0].change)==="regression");return{timeline:f,own:l,regressions:d}}),i=O(s,({timeline:f,regressions:l})=>k().recorded>f.overdue?
An:E([0,...l.map(Pe)])[1]),a=u("ul"),c=G("summary",a,i,({timeline:f,own:l,regressions:d})=>zs(f,l,d.length,n),Ps);return u("section",{id:"summary",class:"panel \
summary","aria-label":"Summary"},a,c)}function zs(t,e,n,o){let r=st(o),s=e.filter(({unit:x})=>/(^|\/)s$/.test(x)),i=Jt(t,s.length>0?s:e),a=r??k().ranges.find(({
key:x})=>x===js),m=i.find(({run:x})=>x===Y(t,a?.key)),c=i.filter(({run:x})=>x>=Y(t,r?.key)),[f,l]=[m??c[0],c[c.length-1]],d=m&&a?a.then:"in the first run",p=s.length>
0?["faster","slower","fast"]:["better","worse","good"],h=f!==l&&Us(l.value/f.value,p,d),g=`${n?M(n,"regression"):"no regression"} ${n>1?"stand":"stands"}`,v=e.filter(
({failure:x})=>x).length,y=[...h||[c.length>0?"One run so far":"No trend to show"],`; ${g}`,v>0&&`; ${M(v,"benchmark")} ${v>1?"fail":"fails"}`],S=k().ranges.flatMap(
({key:x,tag:gt})=>gt?[Y(t,x)]:[]),b=`Geometric mean, up is ${p[0]}`;return u("li",{},u("div",{},u("h2",{},t.label),Hs(t)),u("div",{},u("p",{class:"sentence"},y),
Ws(t,e,o)),c.length>1&&u("figure",{},ft(c,{reference:f,ticks:S}),u("figcaption",{},b)))}function Us(t,[e,n,o],r){let s=Math.max(t,1/t);if(s<Ds)return[u("strong",
{},`As ${o}`),` as ${r}`];let i=`${no(s)} ${t>1?e:n}`;return[u("strong",{class:t>1?"improvement":"regression"},i),` than ${r}`]}function Hs({newest:t,recorded:e,
overdue:n}){let o=Math.max(Date.now()/1e3,k().recorded)>n,r=["Newest run ",tt(t),` on ${N(e)}`],s=o&&u("span",{class:"tag warning"},"stopped reporting");return u(
"p",{class:"muted"},r," ",s)}function Ws(t,e,n){let o=e.filter(({retired:d})=>!d),r=st(n),s=r?.tag&&Y(t,r.key)>=0?r.key:null,i=(d,p)=>u("a",{href:Ft("compare",t,
{show:d,base:s,q:n.get("q")})},p),a=qe(o).slice(0,3).map(({rival:d,mean:p,won:h,lost:g})=>i("speedups",`${T(p,"×",2)} ${d} (${h} won, ${g} lost)`)),m=o.filter(
({changes:d})=>d.some(p=>!r&&p.stands&&ye(p)==="regression"&&p.run<=Y(t,te))).length,c=Ft("overview",t,{q:n.get("q"),status:"regressed",sort:"worst"}),f=m>0&&u(
"a",{href:c},`Older regressions in ${M(m,"benchmark")}`),l=o.some(({work:d})=>d?.flops&&d.bytes)&&i("roofline","Roofline");return u("p",{class:"muted"},D([f,s&&
i(null,`Compare with ${s}`),...a,l]))}var Vs=4,Gs=3,Ks=4,qs=6,Lt=[];async function qo(t){let e=u("h1",{class:"unseen"},"Overview");if(k().timelines.length===0)return{title:"",content:[e,Ys()]};let n=u(
"div",{id:"overview"}),o=u("p",{id:"count",class:"count",role:"status"}),r=()=>{n.replaceChildren(...C(Xs($().state))),o.textContent=M(Lt.length,"benchmark")};r();
let s=Wt("Search benchmarks",()=>{r(),scrollTo(0,0)});s.addEventListener("keydown",({key:a})=>{a==="Enter"&&Lt[0]&&X(W(Lt[0]))});let i=u("div",{class:"toolbar s\
ticky",role:"search"},s,Zs(t),o);return{title:"",content:[e,i,n]}}function Ys(){return et("No runs yet","Measure with ",u("code",{},"benchtrail run"),", or add \
a tool's results with ",u("code",{},"benchtrail record FILE"),". The first run gives each benchmark a point, and later ones a trend.")}function Zs(t){let e=ut(),
n=e.filter(i=>i.retired).length,o=e.some(({failure:i})=>i),r=[...Ze.keys()].filter(i=>i!=="failing"||o).map(i=>[i,ct(i)]),s=u("input",{id:"retired",type:"checkb\
ox",checked:t.has("retired")});return s.addEventListener("change",()=>be("retired")),[Ht("suite"),Ht("machine"),He(),St("Status","status",[["","Any status"],...r]),
St("Order","sort",[["","By family"],["worst","Worst first"],["best","Best first"],["recent","Latest change first"],["noise","Noisiest first"],["name","By name"]]),
n>0&&u("label",{class:"check"},s,`Show ${L(n,1)} retired`)]}function Xs(t){let e=Lo(t),n=e.filter(({benchmark:f})=>t.has("retired")||!f.retired),o=Oo.get(t.get(
"sort")??"")?.(n),r=o?[]:Eo(n);if(Lt=(o??r.flat().flatMap(({members:f})=>f)).map(({benchmark:f})=>f),n.length===0)return[Js(e.length)];let i=new Set(Lt),a=st(t)?.
key??te,m=De(({change:f,benchmark:l})=>!!f.stands&&i.has(l)&&f.run>Y(l.timeline,a)).filter(({findings:f})=>f.length>0),c=m.flatMap(f=>f.findings);return[Ko(e,c,
t),Qs(Lt),ti(ze(m),c,t),o?Fo(o):Ao(r,n.length)]}function Js(t){let e=u("a",{href:it({retired:"1"})},`Show ${t} retired that match. `);return et("No benchmark ma\
tches","Every word must occur in the name, suite or machine. ",t>0&&e,u("a",{href:"#overview"},"Clear the filters"))}function Qs(t){let e=t.flatMap(i=>i.failure?
[{each:i,...i.failure}]:[]),n=({each:i,reason:a,since:m})=>{let c=[u("small",{class:"why"},a)],f=`since ${I(m.commit)} · ${N(m.time)}`,l=[re(),ke(i.short,i.timeline,
[],c),u("span",{class:"levels"},f)];return u("li",{},u("a",{class:"finding",href:W(i)},l))},o=u("ul"),r=G("failures",o,e,n,Ks),s=u("div",{class:"panel finding-l\
ist"},o,r);return e.length>0&&u("section",{id:"failures"},z("Failing"),s)}function ti(t,e,n){let o=Object.fromEntries(["q","suite","machine","range"].map(l=>[l,
n.get(l)])),r=(l,d,p={})=>u("a",{href:xt("changes",{...o,...d}),...p},l),s={show:"standing",sort:"worst"},i=A(e,({members:l})=>String(ye(l[0].change))),a=["regr\
ession","unconfirmed","improvement","environment","advisory"].map(l=>{let d=i.get(l)?.length;if(!d)return null;if(l in Nn)return r(M(d,l),s,{class:`effect ${l}`});
let p=`${d} ${l==="environment"?"from the environment":l}`;return r(p,l==="unconfirmed"?{show:l}:s)}),m=t.slice(0,Vs).map(l=>{let d=l.findings.slice(0,Gs).map(g=>u(
"li",{},Mo(g))),p=l.findings.length-d.length,h={commit:l.at.commit.slice(0,12),show:"standing"};return Ue(l,[u("ul",{},d),p>0&&r(`${p} more here →`,h,{class:"\
rest"})])}),c=st(n),f=c?`Changed ${c.tag?`since ${c.key}`:`in the ${c.label.toLowerCase()}`}`:"Changed lately";return u("section",{id:"lately",class:"lately"},u(
"div",{class:"heading"},u("h2",{},f),u("p",{id:"tally"},a),r("All changes →",{})),m.length>0?u("ol",{class:"panel"},m):u("p",{class:"panel calm"},ei(n)),t.length>
m.length&&r("More changes that still stand →",s,{class:"rest"}))}function ei(t){let[,e]=E(k().timelines.map(({runCount:o})=>o));return e===1?"This is the firs\
t run. Trends and changes appear as more commits are measured.":e<qs?"No change so far. It takes a few more runs to tell a change from noise.":["q","suite","mac\
hine","range","status"].some(o=>t.get(o))?"No recent change fits these filters.":"Nothing changed lately that still stands."}function In(t,e){let n=Lt.includes(
t)?Lt:ut(),o=n[n.indexOf(t)+e];return o&&W(o)}var Je={solid:"",dash:"6 3",dot:"2 3",dashdot:"6 2 2 2"},Yo={circle:"m-3 0a3 3 0 1 0 0-.01z",square:"m-3-3h6v6h-6z",diamond:"m0-4l4 4-4 4-4-4z","triangle-up":"m\
0-4l4 7h-8z","triangle-down":"m0 4l4-7h-8z",cross:"m-1-4h2v3h3v2h-3v3h-2v-3h-3v-2h3z",hourglass:"m-3-3h6l-6 6h6z",bowtie:"m-3-3v6l6-6v6z"};function ht(t,e){let[
n,o]=[Object.keys(Je),Object.keys(Yo)];return{colour:Io(t),dash:n[e%n.length],symbol:o[(t+Math.floor(t/Te))%o.length]}}function Rt({colour:t,dash:e,symbol:n}){return q(
"svg",{class:"swatch",viewBox:"0 0 28 10","aria-hidden":"true"},q("path",{d:"M0 5h28",stroke:t,"stroke-dasharray":Je[e]||null}),q("path",{d:`M14 5${Yo[n]}`,fill:t}))}
function ce(t){return u("ul",{class:"legend"},...t.map(e=>e&&u("li",{},e)))}var ni=2,Bn=4,Qe=class{constructor(e,n){this.byDate=n.get("x")==="date",this.runs=e.map(a=>a.timeline.runs).reduce(oi),this.byDate&&(this.runs=this.runs.toSorted(
(a,m)=>a.time-m.time)),this.slots=new Map(this.runs.map((a,m)=>[a.key,m]));let o=e.flatMap(a=>a.series.points.map(m=>this.slotOf(a,m.run)));this.whole=o.length?
E(o):[0,0];let[r,s]=["from","to"].map(a=>J(this.runs,n.get(a))),i=[r<0?this.whole[0]:r,s<0?this.whole[1]:s];this.first=Math.min(...i),this.last=Math.max(...i),this.
zoomed=r>=0||s>=0}slotOf(e,n){return this.slots.get(e.timeline.runs[n].key)??0}shows(e){return this.first<=e&&e<=this.last}position(e){return this.byDate?this.runs[e].
time:e}plotted(e){return this.byDate?pe(e):e}x(e){return this.plotted(this.position(e))}shownSlots(){return Array.from({length:this.last-this.first+1},(e,n)=>this.
first+n)}range(){let[e,n]=E(this.shownSlots().map(r=>this.position(r))),o=(n-e)/60||(this.byDate?3600:1);return[e-o,n+o]}layout(e){let n=Math.ceil((this.last-this.
first+1)/Math.max(2,Math.floor(e/100))),o=this.shownSlots().filter(i=>(this.last-i)%n===0),r=o.map(i=>N(this.runs[i].time)),s=o.map((i,a)=>{let m=Ot(I(this.runs[i].
commit));return r[a]===r[a-1]?m:`${m}<br>${r[a]}`});return jt({...this.byDate?{type:"date"}:{type:"linear",tickvals:o,ticktext:s},range:this.range().map(i=>this.
plotted(i)),fixedrange:!1,showgrid:!1,tickangle:0,ticks:"outside",tickcolor:B("border"),linecolor:B("border"),showspikes:!0,spikemode:"across",spikedash:"solid",
spikethickness:-2,spikecolor:B("faint")})}zoomToRange(e){if(!e)return this.zoomTo(this.whole[0],this.whole[1]);let[n,o]=e.map(s=>this.byDate?Date.parse(`${s}Z`.
replace(" ","T"))/1e3:Number(s)),r=this.runs.map((s,i)=>i).filter(s=>n<=this.position(s)&&this.position(s)<=o);return r.length<2?at():this.zoomTo(r[0],r[r.length-
1])}zoomBy(e,n){let[o,r]=this.whole,s=Math.max(Bn,Math.round((this.last-this.first)/ni**e)),i=this.shows(n)?n:(this.first+this.last)/2,a=Math.max(o,Math.min(Math.
round(i-s/2),r-s));this.zoomTo(a,a+s)}zoomTo(e,n){_(this.stateOf(e,n))}reaching(e){let n=Math.min(0,e-this.first)+Math.max(0,e-this.last);return n?this.stateOf(
this.first+n,this.last+n):{}}stateOf(e,n){return{from:e>this.whole[0]?this.runs[e].key:null,to:n<this.whole[1]?this.runs[n].key:null}}};function oi(t,e){let n=new Set(
t.map(i=>i.key)),o=e.filter(i=>!n.has(i.key)),r=[],s=0;for(let i of t){for(;s<o.length&&o[s].time<i.time;)r.push(o[s++]);r.push(i)}return r.concat(o.slice(s))}function Zo({timeline:t,position:e,work:n},o){let[r,...s]=o.metrics.map(ri);if(!r)return[];let{works:i}=t.details[e],a=r.unit==="s"?ee(n):[];return[r,...a.map(m=>si(
r,m,i)),...s]}function ri(t){let e=[...tn(t.points,!1),...tn(t.side,!0)];return e.sort((n,o)=>n.run-o.run),{...t,label:Ye(t),points:nn(e,t.breaks)}}function tn(t,e){
if(!t)return[];let n=t.first;return t.values.map((o,r)=>{let s=t.spread?.[r]??null,[i,a]=[t.low?.[r]??o,t.high?.[r]??o],m=i<a,c=m?i:o-(s??0),f=m?a:o+(s??0);return r&&
(n+=t.gaps?.[r-1]??1),{run:n,value:o,spread:s,low:c,high:f,repeated:m,side:e}})}function en({side:t,low:e,high:n}){return!t&&e<n}function nn(t,e=[]){let n=new Set(
e.map(r=>r.run)),o;for(let r of t)r.previous=n.has(r.run)?void 0:o,r.side||(o=r);return t}function _n(t,e){return(Yt(t,e)??t?.[0])?.work}function si(t,{name:e,label:n,
unit:o},r){let s=m=>ne(_n(r,m),e)?.amount??0,i=t.points.flatMap(m=>{let c=s(m.run);if(!(m.value>0&&c))return[];let f=c/m.value,l=m.spread===null?null:f*m.spread/
m.value,d=m.repeated&&m.low>0,p=d?c/m.high:f-(l??0),h=d?c/m.low:f+(l??0);return[{...m,value:f,spread:l,low:p,high:h}]}),a=(m,c)=>s(m)>0&&s(m)===s(c);return{...t,
name:e,label:n,unit:o,main:!1,better:t.better&&(t.better==="lower"?"higher":"lower"),points:nn(i,t.breaks),levels:t.levels?.filter(([m,c,f,l])=>f>0&&l>0&&a(m,c)).
map(([m,c,f,l])=>[m,c,s(m)/f,s(c)/l]),changes:t.changes?.filter(({previousRun:m,run:c})=>a(m,c))}}var ii=.01,ai=.04,[ci,li]=[3,.25],mi=30;function ui(t,e){let n=t.toSorted((m,c)=>m-c),o=Math.floor(ii*n.length),r=n.slice(o,n.length-o),[s,i]=E([...r,...e,...t.
slice(-1)]),a=(i-s)/2;return t.filter(m=>s-a<=m&&m<=i+a)}var on=class{constructor(e,n){this.lines=e,this.own=e[0],this.series=this.own.series,this.axis=new Qe(e,
n),this.points=e.map(a=>this.placed(a));let o=this.points.flat().map(a=>a.value);this.unit=It(we(this.series.points.map(({value:a})=>a)),this.series.unit),this.
positive=o.every(a=>a>0),this.log=n.has("log")&&this.positive;let[r,s]=this.usualRange();this.outliers=o.filter(a=>a<r||a>s).length,this.range=this.rangeAround(
n.has("outliers")?E(o):[r,s]);let i=J(this.own.timeline.runs,n.get("run"));this.pinned=this.series.points.find(a=>a.run===i),this.current=this.pinned??this.series.
points.at(-1)}placed(e){let{axis:n}=this;return e.series.points.map(o=>({...o,slot:n.slotOf(e,o.run)})).filter(o=>n.shows(o.slot)).sort((o,r)=>n.position(o.slot)-
n.position(r.slot))}usualRange(){let e=this.points.flatMap(n=>{let o=n.filter(({side:c})=>!c).map(({value:c})=>c);if(o.length<5)return n.map(({value:c})=>c);let[
r,s]=E(Ie(o)),i=Math.max(Math.abs(r),Math.abs(s))||1/0,a=Math.max(ci*(s-r),li*i),m=n.filter(({value:c,side:f},l)=>{let d=f||l===n.length-1?Math.max(a,mi*i):a;return this.
log||r-d<=c&&c<=s+d});return ui(m.map(({value:c})=>c),[r,s])});return E(e)}rangeAround(e){if(e[0]>e[1])return[0,1];let[n,o]=e.map(m=>this.log?Math.log10(this.y(
m)):this.y(m)),r=(n+o)/2,s=ai*(this.log?Math.LOG10E:Math.abs(r)),i=.6*(Math.max(o-n,s)||1),a=n>=0&&!this.log?-i/30:-1/0;return[Math.max(r-i,a),r+i]}clamped(e){let[
n,o]=this.range.map(r=>(this.log?10**r:r)*this.unit.scale);return Math.min(Math.max(e,n),o)}y(e){return e/this.unit.scale}spreadFits(){let e=this.points[0].filter(
en);return e.filter(o=>o.low<this.clamped(o.low)||o.high>this.clamped(o.high)).length<e.length/2}pinning(e){let n=this.axis.reaching(this.axis.slotOf(this.own,e));
return{run:this.own.timeline.runs[e].key,...n}}pin(e){e&&_(this.pinning(e.run),"pin")}movePin(e){let{points:n}=this.series;this.current&&this.pin(n[n.indexOf(this.
current)+e])}zoomBy(e){this.axis.zoomBy(e,this.axis.slotOf(this.own,this.current?.run??0))}};function Xo(t,e){let n=t.axis.runs[e],o=t.points.map(s=>s.find(i=>i.slot===e));return[...t.lines.map((s,i)=>{let a=o[i],m=t.lines.length>1&&u("small",{},Rt(s.pen),
` ${s.label}`),f=(i>0&&a?rn(s,a):[]).map(l=>u("small",{},l));return a&&u("p",{},m,Jo(a,s.series.unit),f)}),u("p",{class:"message"},n.subject),u("p",{class:"mute\
d"},D([I(n.commit),n.author,N(n.time)])),o[0]&&Qo(t.own,o[0])]}function Jo(t,e){let n=jn(t);return[u("strong",{},T(t.value,e)),n&&u("span",{class:"muted"},` ${n}\
 from the run before`)]}function jn({previous:t,value:e}){return t?Ce(t.value,e):""}function Dn({repeated:t,low:e,high:n,spread:o},r){return t?`${T(e,r)} to ${T(
n,r)}`:o===null?"":`± ${T(o,r,2)}`}function rn({timeline:t,stored:e},{run:n}){let{side:o}=t.runs[n],r=(e.doubts?.[n]??[]).map(s=>`Doubtful: ${s}`);return o?[`S\
ide run: ${o}`,...r]:r}function Qo(t,e){let n=[...Vo(t,e.run).map(({text:o,change:r})=>u("li",{},r?[dt(r,o),...xe(r)]:o)),...rn(t,e).map(o=>u("li",{},o))];return n.
length>0&&u("ul",{class:"remarks"},n)}function tr(t,e){let{timeline:n,series:o}=t.own,r=n.runs[e.run],s=e.previous&&n.runs[e.previous.run];return u("section",{class:"\
panel run","aria-live":"polite"},z(t.pinned?"Pinned run":"Newest run",null,fi(t,e)),u("p",{class:"reading"},Jo(e,o.unit)),Qo(t.own,e),u("p",{class:"message"},r.
subject),bt("facts-list",[["Commit",tt(r)],["Author",r.author],["Date",pe(r.time).slice(0,16)],[e.repeated?"Repeats":"Spread",Dn(e,o.unit)]]),s&&di(s,r,n),pi(n.
runs,e.run))}function fi(t,e){let{points:n}=t.series;return u("div",{class:"segments"},kt("←","Earlier run",()=>t.movePin(-1),e===n[0]),kt("→","Later run",()=>t.
movePin(1),e===n.at(-1)),t.pinned&&kt("×","Unpin",()=>_({run:null})))}function di(t,e,n){let o=Ft("compare",n,{base:t.key,head:e.key});return u("p",{class:"act\
ions"},Zt(`Files changed since ${I(t.commit)}`,t.commit,e),u("a",{href:o},"Compare all benchmarks"))}function pi(t,e){let n=t.slice(0,e+1).findLast(i=>i.environment),
o=Object.entries(n?.environment??{}),r=u("summary",{},"Environment"),s={id:"environment",open:vt("environment")?.hasAttribute("open")};return o.length>0&&u("det\
ails",s,r,bt("facts-list",o))}var Pn=200;function er(t,e,n){let{axis:o,series:r}=t,s=t.points[0],i=[...bi(t),...t.lines.flatMap((m,c)=>gi(t,m,t.points[c])),wi(t),...vi(t)],a=Go(t,n);return r.
rival&&!t.log&&a.shapes?.push(Xe()),{label:`${r.label} of ${e} over ${M(s.length,"run")}. The table has the values.`,traces:i.filter(m=>m.x?.length),layout:{xaxis:o.
layout(n),yaxis:{...ae(hi(t),r.better,t.log),range:t.range},...a,hovermode:"x",dragmode:matchMedia("(pointer: coarse)").matches?!1:"zoom"},preview:s.map(({slot:m,
value:c})=>[o.position(m),t.clamped(c)]),describe:m=>Xo(t,m),choose:m=>t.pin(r.points.find(c=>o.slotOf(t.own,c.run)===m)),zoom:m=>o.zoomToRange(m),zoomed:o.zoomed}}
function hi({lines:t,series:e,unit:n}){if(t.some(r=>r.series.rival!==e.rival))return"Speed-up (×)";let o=t.find(r=>r.series.unit!==e.unit)?.series.unit;return Ge(
e.label,n)+(o?` or ${It(n.scale,o).name}`:"")}function sn({timeline:t},{run:e,previous:n,side:o}){return o||!n||t.runs[e].side?!1:t.runs.slice(n.run+1,e).some(r=>!r.
side)}function zn({stored:t},{run:e}){return!!t.doubts?.[e]}function le(t,e,n){return{type:"scatter",mode:"markers",hoverinfo:"none",x:e.map(o=>o&&t.axis.x(o.slot)),
y:e.map(o=>o&&t.y(o.value)),customdata:e.map(o=>o&&o.slot),...n}}function gi(t,e,n){let{colour:o,dash:r,symbol:s}=e.pen,i=n.filter(d=>!d.side),a=d=>!d.previous||
sn(e,d),m=i.flatMap((d,p)=>p&&a(d)?[null,d]:[d]),c=i.flatMap((d,p)=>p&&sn(e,d)?[i[p-1],d,null]:[]),f=i.length<=Pn,l={color:B("surface"),line:{color:o,width:1.5}};
return[le(t,c,{mode:"lines",hoverinfo:"skip",line:{color:o,dash:"dot",width:1}}),le(t,m,{mode:f?"lines+markers":"lines",line:{color:o,dash:r,width:f?1.5:1},marker:{
symbol:s,size:i.length>60?4:6}}),le(t,n.filter(d=>d.side).slice(-Pn),{marker:{symbol:s,size:7,...l}})]}function bi(t){if(!t.spreadFits())return[];let e=t.points[0].
filter(i=>!i.side),n=t.log?t.clamped(0)/10:-1/0,o=e.map(i=>({...i,value:Math.max(i.low,n)})),r=e.map(i=>({...i,value:i.high})),s={mode:"lines",hoverinfo:"skip",
line:{width:0}};return[le(t,o,s),le(t,r,{...s,fill:"tonexty",fillcolor:B("band")})]}function wi(t){let e=(t.series.levels??[]).filter(([o,r])=>r>o),n=o=>t.axis.
x(t.axis.slotOf(t.own,o));return{type:"scatter",mode:"lines",hoverinfo:"skip",x:e.flatMap(([o,r])=>[n(o),n(r),null]),y:e.flatMap(([,,o,r])=>[t.y(o),t.y(r),null]),
line:{color:B("level"),width:1.25},opacity:.75}}function vi(t){let[e,n]=[t.points[0],t.points.flat()],o=B("ink"),r=(c,f,l)=>{let d=c.slice(-Pn).map(h=>({...h,value:t.
clamped(h.value)}));return le(t,d,{marker:{symbol:f,size:l,color:o,line:{color:o,width:1.25}},hoverinfo:"skip",cliponaxis:!1})},s=t.lines.flatMap((c,f)=>t.points[f].
filter(l=>zn(c,l))),i=e.filter(c=>c.run===t.pinned?.run),a=n.filter(c=>c.value>t.clamped(c.value)),m=n.filter(c=>c.value<t.clamped(c.value));return[r(s,"x-thin",
7),r(a,"triangle-up-open",7),r(m,"triangle-down-open",7),r(i,"circle-open",13)]}var yi=[["Launches",({calls:t})=>t?.toString()],["Grid",({grid:t})=>t&&nr(t)],["Block",({block:t})=>t&&nr(t)],["Registers",({registers:t})=>t?.toString()],["Sta\
ck",({stack:t})=>Un(t)],["Shared",({shared:t})=>Un(t)],["Copied",({bytes:t})=>Un(t)],["Code",({code:t})=>t?.slice(0,8)]];function nr(t){return t.join("×").replace(
/(×1)+$/,"")}function Un(t){return t===void 0?void 0:`${L(t,1)} B`}async function or(t,{timeline:e,stored:n,series:o},r){if(!n.profiled)return null;let s=o.points.
findLast(({run:d,side:p})=>d<r.run&&!p)?.run,i=async d=>d===void 0?d:(await qt(e.profileFiles,d))?.[t.position],[a,m]=await Promise.all([i(r.run),i(s)]);if(!a)return null;
let c=d=>I(e.runs[d].commit),f=m&&s!==void 0?`, beside ${c(s)}. Differences are marked.`:"",l=xi(m?.rows??[],a.rows??[]);return u("section",{id:"kernels"},z(l.length>
0?"Kernels":"Notes",`One call at ${c(r.run)}${f}`),l.length>0&&rt("Kernels",ki(l,m,a),l,12),Si(m,a))}function xi(t,e){let n=new Set(t),o=e.map(s=>({now:s})),r=[
({name:s,grid:i,block:a})=>`${s} ${i} ${a}`,({name:s})=>s];for(let s of r)for(let i of o.filter(({old:a})=>!a))i.old=[...n].find(a=>i.now&&s(a)===s(i.now)),i.old&&
n.delete(i.old);return o.push(...[...n].map(s=>({old:s}))),O(o,({old:s,now:i})=>Math.max(s?.time??0,i?.time??0))}function ki(t,e,n){let o=t.reduce((c,{now:f})=>c+
(f?.time??0),0),r=({old:c,now:f})=>{let l=f??c,d=!c&&e?.rows&&!e.cut,p=f?d&&"new":!n.cut&&"gone";return[u("span",{title:l.name},Ct(l.short)),p&&u("mark",{},p)]},
s=({now:c})=>c?.time?[u("span",{class:"share",style:`--share: ${c.time/o}`}),lt(c.time/o)]:null,i=c=>c?.time===void 0?"":T(c.time,"s",3),a=yi.filter(([,c])=>t.some(
({old:f,now:l})=>(l&&c(l))??(f&&c(f)))),m=[{title:"Time before",cell:({old:c})=>i(c),style:"number muted"}];return[{title:"Kernel",cell:r,style:"wide"},{title:"\
Share of the time",cell:s,style:"number"},...e?.rows?m:[],{title:"Time",cell:({now:c})=>i(c),style:"number"},...a.map(([c,f])=>({title:c,cell:({old:l,now:d})=>Hn(
l&&f(l),d&&f(d)),style:"number"}))]}function Hn(t,e){return e===void 0?t&&u("span",{class:"muted"},t):t===void 0||t===e?e:u("mark",{},`${t} → ${e}`)}function Si(t,e){
let n=new Map(Object.entries(t?.notes??{})),o=Object.entries(e.notes??{}).map(([r,s])=>[r,Hn(n.get(r),s)]);return bt("facts-list footnote",[["Waits for the devi\
ce",e.syncs!==void 0&&Hn(t?.syncs?.toString(),String(e.syncs))],["Left out",e.cut?M(e.cut,"kernel"):null],...o])}var rr="with-branch";function sr(t,{timeline:e,series:n}){let o=ut().filter(c=>c.name===t.name&&c!==t),r=o.filter(c=>c.timeline.suite===e.suite).map(c=>{let f=c.
timeline.machine??"";return{key:"with-machine",value:f,label:f||"No machine",benchmark:c}}),s=o.filter(c=>c.timeline.machine===e.machine).map(c=>{let{suite:f,label:l}=c.
timeline;return{key:"with-suite",value:f,label:l,benchmark:c}}),a=[...new Set(n.points.flatMap(({run:c})=>e.runs[c].branch??[]))].map(c=>({key:rr,value:c,label:`\
Branch ${c}`,benchmark:t})),m=e.benchmarks.filter(c=>c.family===t.family&&c!==t).map(c=>{let f=c.variant||c.short;return{key:"with",value:c.name,label:f,benchmark:c}});
return[...r,...s,...a,...m]}async function Wn(t){let e=await Mt(t.timeline),n=await qt(e.seriesFiles,t.position);return{timeline:e,stored:n,metrics:Zo(t,n)}}async function ir(t,e,n){
let{timeline:o,stored:r,metrics:s}=await Wn(t.benchmark),i={timeline:o,stored:r,overlay:t,pen:ht(n,n)};if(t.key===rr)return{...i,label:t.label,series:$i(e,o,t.value)};
let a=s.filter(p=>e.main?p.main:p.name===e.name),m=a.find(({unit:p,name:h})=>p===e.unit||h==="flops");if(!m){let p=a[0]?`measured in ${a[0].unit||"no unit"}`:"n\
ot measured",h={...e,points:[],breaks:[],levels:[]};return{...i,label:`${t.label} (${p})`,series:h}}let[c,f]=[m,e].map(({methods:p})=>p?.at(-1)?.text??"host"),l=C(
[m.unit!==e.unit&&m.label,m.rival!==e.rival&&`over ${m.rival}`,c!==f&&`timed by ${c}`]),d=t.label+(l.length>0?` (${l.join(", ")})`:"");return{...i,label:d,series:m}}
function $i(t,{runs:e},n){let o=t.points.filter(({run:r})=>e[r].branch===n).map(r=>({...r,side:!1}));return{...t,points:nn(o),breaks:[],levels:[]}}function an({
key:t,value:e}){return $().state.getAll(t).includes(e)}function Vn(t){let{key:e,value:n}=t,o=$().state.getAll(e).filter(r=>r!==n);_({[e]:an(t)?o:[...o,n]})}function ar(t){
let e=t.filter(r=>!an(r)),n=e.map(({label:r},s)=>[String(s),P(r,80)]),o=r=>r&&Vn(e[Number(r)]);return e.length>0&&ro("Overlay",[["","Overlay…"],...n],"",o)}var Mi=25;function cr(t,e){let{timeline:n,series:o}=t.own,r=t.points[0].toSorted((l,d)=>d.run-l.run),s=new Map(o.changes?.map(l=>[l.run,l])),i=l=>n.runs[l.run],
a=l=>{let d=s.get(l.run),p=rn(t.own,l).map(g=>F(P(g,40),g)),h=(i(l).tags??[]).map(g=>F(Xt(g)));return[d&&dt(d),...h,...p,i(l).subject]},m=[{title:"Commit",cell:l=>tt(
i(l))},{title:"Date",cell:l=>N(i(l).time),style:"muted"},{title:o.label,cell:({value:l})=>T(l,o.unit),style:"number"},{title:"Difference",cell:jn,style:"number \
muted"},r.some(l=>l.spread!==null)&&{title:"Spread",cell:l=>Dn(l,o.unit),style:"number muted"},{title:"Message",cell:a,style:"wide"},{title:"Author",cell:l=>i(l).
author,style:"muted"}],c=H("Download CSV",()=>Ti(t.own,e,r.toReversed())),f=m.filter(l=>l!==!1);return u("section",{id:"values"},z("Values",M(r.length,"run")+(t.
axis.zoomed?" in view":""),c),rt("Values",f,r,Mi))}function Ti({timeline:t,series:e,stored:n},o,r){let{suite:s,machine:i}=t,a=r.map(({run:p,value:h,spread:g,side:v})=>{
let{commit:y,recorded:S,author:b,subject:x}=t.runs[p];return{suite:s,machine:i,benchmark:o.name,metric:e.name,commit:y,date:new Date(S).toISOString().replace("Z",
"+00:00"),value:h,unit:e.unit==="×"?"x":e.unit,main_line:!v,statistic:e.statistic,spread:g,method:Yt(e.methods,p)?.text??null,doubts:n.doubts?.[p]?.join("; ")??
null,author:b,message:x}}),m=[Object.keys(a[0]??{}),...a.map(p=>Object.values(p).map(Oi))],c=new Blob([[...m,""].join(`\r
`)],{type:"text/csv"}),l=C([o.short.slice(-120),e.name,t.where]).join("-").replace(/[^\w.-]+/g,"_").slice(0,200),d=u("a",{href:URL.createObjectURL(c),download:`${l}\
.csv`});d.click(),URL.revokeObjectURL(d.href)}function Oi(t){return typeof t!="string"?String(t??""):`"${t.replace(/^(?=[\t\r]|\s*[=+\-@])/,"'").replaceAll('"',
'""')}"`}async function ur(t){let e=Li(t),{timeline:n,stored:o,metrics:r}=await Wn(e),s=e.short;if(r.length===0)return{title:s,content:[lr(e),mr(e)]};let i=Ri(r,t,J(n.runs,
t.get("run"))),m={label:D([e.variant||e.short,n.machine]).join(""),timeline:n,series:i,stored:o,pen:ht(0,0)},c=sr(e,m),f=c.filter(an).map((g,v)=>ir(g,i,v+1)),l=new on(
[m,...await Promise.all(f)],t),d=l.current&&await or(e,m,l.current).catch(Gt),p=u("div",{class:"chart"}),h=u("div",{class:"panel figure"},p,Fi(l));return{title:s,
content:[lr(e,i),mr(e),!l.pinned&&Ai(m,t.get("run")),Ci(l,r,c),u("div",{class:"beside"},h,l.current&&tr(l,l.current)),d,Ni(l),cr(l,e)],shown:()=>ie(p,er(l,e.short,
p.clientWidth)),keys:{ArrowLeft:()=>l.movePin(-1),ArrowRight:()=>l.movePin(1),"+":()=>l.zoomBy(1),"-":()=>l.zoomBy(-1),0:()=>l.axis.zoomToRange(null),l:()=>be("\
log"),j:()=>X(In(e,1)),k:()=>X(In(e,-1))}}}function Li(t){let e=Fe(t.get("name")??""),n=ut().filter(r=>r.name===e);if(n.length===0)throw $t(e||"This benchmark");
let o=n.map(({timeline:r})=>r);return n[o.indexOf(_t(t.get("suite"),t.get("machine"),o))]}function Ri(t,e,n){let o=t.find(({name:s})=>s===e.get("metric")),r=t.find(
({main:s,points:i})=>s&&i.some(({run:a})=>a===n));return o??r??t[0]}function lr(t,e){let{timeline:n,home:o,short:r,family:s,retired:i}=t,a=n.benchmarks.filter(c=>c.
family===s&&!c.retired),m=[_e(n),o,a.length>1&&u("a",{href:nt(t)},`Family of ${a.length}`),i&&F("retired")];return Q(m,r,e&&Ei(e))}function Ei({levels:t,noise:e,
labels:n=[],unit:o,points:r,statistic:s,methods:i}){let a=t?.at(-1)?.[3],m=e===void 0?"unknown":`±${lt(e)}`,c=i?.at(-1)?.text;return bt("figures",[["Level",a!==
void 0&&T(a,o,3)],["Noise",[m,...n.map(f=>F(f))]],["Runs",L(r.length,1)],["Statistic",s!=="value"&&s],["Timing",c!=="host"&&c]])}function mr({failure:t}){if(!t)
return null;let e=[" since ",tt(t.since),` (${N(t.since.time)}): `];return u("p",{class:"panel banner"},re(),e,t.reason)}function Ai({timeline:t,stored:e},n){if(!n)
return null;let o=J(t.runs,n),r=e.failures?.[o],s=`${n} is no run of ${t.label}`;if(o>=0){let i=I(t.runs[o].commit);s=r===void 0?`This was not measured at ${i}`:
`This failed at ${i}: ${r}`}return u("p",{class:"panel banner",role:"status"},`${s}. The newest run is shown.`)}function Ci(t,e,n){let{axis:o,series:r}=t,s=e.map(
({name:m,label:c})=>[m,P(c,32)]),i=[["commit","Commits"],["date","Dates"]],a=e.filter(({main:m})=>m).length>1;return u("div",{class:"toolbar"},e.length>1&&ot("M\
etric","metric",s,r.name,a),ar(n),u("span",{class:"spacer"}),t.outliers>0&&Bt(`Fit ${M(t.outliers,"outlier")}`,"outliers"),Bt("Log","log",{disabled:!t.positive}),
ot("Horizontal axis","x",i,o.byDate?"date":"commit"),u("div",{class:"segments",role:"group","aria-label":"Zoom"},kt("+","Zoom in",()=>t.zoomBy(1),o.last-o.first<=
Bn),kt("−","Zoom out",()=>t.zoomBy(-1),!o.zoomed),kt("All","All runs",()=>o.zoomToRange(null),!o.zoomed)))}function Fi(t){let{lines:e,series:n,own:o}=t,[r]=t.
points,s=(m,c)=>[u("span",{class:`key ${m}`}),c],i=e.map(({label:m,pen:c,overlay:f})=>[Rt(c),e.length>1?m:"measured",f&&H("×",()=>Vn(f),{class:"plain","aria-la\
bel":`Remove ${m}`})]),a=n.points.length>1?"Drag to zoom, click to pin":"One run so far";return ce([...i,r.length>1&&t.spreadFits()&&s("band","spread"),!!n.levels?.
some(([m,c])=>c>m)&&s("level","fitted level"),r.some(m=>sn(o,m))&&s("gap","not measured"),r.some(m=>m.side)&&s("side","side run"),e.some((m,c)=>t.points[c].some(
f=>zn(m,f)))&&s("doubt","doubtful"),!t.spreadFits()&&r.some(en)&&["The spread exceeds the scale"],[u("span",{class:"hint"},a)]])}function Ni(t){let{series:e,timeline:n}=t.
own,o=(e.changes??[]).toReversed().map(s=>{let i=n.runs[s.run],a=s.byEnvironment?s.environment?.join(", "):i.subject,m=it(t.pinning(s.run)),c=u("a",{href:m},a||
I(i.commit));c.addEventListener("click",()=>Pt(".chart")[0].scrollIntoView({block:"nearest"}));let f=[N(i.time),!s.byEnvironment&&tt(i),Rn(s,i)];return u("li",{
class:"finding"},dt(s),u("span",{class:"what"},c,On(s),xe(s)),Ln(s),u("span",{class:"muted"},D(f)))}),r=u("ul",{class:"panel finding-list"},o);return o.length>0&&
u("section",{},z("Changes"),r)}var Ii=40,fr=8,dr=new Map([["regressions",t=>t.kind==="regression"],["improvements",t=>t.kind==="improvement"],["standing",t=>t.stands],["unconfirmed",t=>t.shape===
"unconfirmed"],["undone",t=>t.undone],["acknowledged",t=>t.note!==void 0]]);async function pr(t){let e=t.get("commit"),n=e?`Changes at ${I(e.toLowerCase())}`:"C\
hanges";if(k().commits.length===0)return{title:n,content:[Q([],n),et("No changes so far","A change is a lasting step in a series, and takes a few runs on each s\
ide to show.")]};let o=u("div"),r=u("p",{class:"count",role:"status"}),s=()=>{let m=Bi($().state);r.textContent=M(m.length,"commit"),o.replaceChildren(_i(m))};s();
let i=[...dr.keys()].map(m=>[m,ct(m)]),a=u("div",{class:"toolbar"},Wt("Search benchmarks, commits and notes",s),Ht("suite"),Ht("machine"),He(),St("Order","sort",
[["","Newest first"],["worst","Worst first"]]),ot("Show","show",[["","All"],...i],t.get("show")??""),e&&u("a",{href:it({commit:null})},"Show all commits"),r);return{
title:n,content:[Q([],n),a,o]}}function Bi(t){let[e,n]=[zt(t.get("q")),dr.get(t.get("show")??"")],o=(t.get("commit")??"").toLowerCase(),r=st(t)?.key,s=(m,c,f,l)=>m.
commit.startsWith(o)&&Ne(t,c)&&f>Y(c,r)&&e(m.commit,m.subject,m.author,m.environment,c.label,l.join(" ")),i=De(({change:m,benchmark:c},f)=>{let l=[c.name,m.note,
...m.why??[]];return!!(!n||n(m))&&s(f,c.timeline,m.run,l)});for(let m of n?[]:i)m.breaks=m.at.breaks.filter(({timeline:c,run:f,benchmarks:l,text:d})=>{let p=k().
timelines[c],h=l.map(g=>p.benchmarks[g].name);return s(m.at,p,f,[d,...h])});let a=i.filter(({findings:m,breaks:c})=>m.length+c.length>0);return t.get("sort")===
"worst"?ze(a):a}function _i(t){if(t.length===0)return et("No change matches",u("a",{href:"#changes"},"Clear the filters"));let e=t.length===1?25*fr:fr,n=i=>u("l\
i",{},"members"in i?En(i):ji(i)),o=i=>{let[a,m]=[u("ul"),[...i.findings,...i.breaks]];return Ue(i,[a,G(i.at.commit,a,m,n,e)])},r=u("ol"),s=G("commits",r,t,o,Ii);
return u("div",{class:"panel"},r,s)}function ji({timeline:t,benchmarks:e,text:n}){let o=k().timelines[t],r=o.benchmarks[e[0]],s=e.length>1?M(e.length,"benchmark"):
r.short;return u("a",{class:"finding",href:W(r)},u("span",{class:"effect break"},"break"),ke(s,o,[F(n)]))}function cn(t,e,n){let o=gr(n,t.get("head"))??n.runs.findLastIndex(hr),r=e===n,s=r?-1:J(e.runs,n.runs[o].key),i=(r?e.runs.slice(0,o):e.runs).findLastIndex(hr),a=gr(
e,t.get("base"))??(s<0?Math.max(0,i):s);return{base:{timeline:e,run:a},head:{timeline:n,run:o}}}function hr(t){return!t.side}function gr(t,e){let n=J(t.runs,e);
if(e&&n<0)throw $t(`A run of ${e} in ${t.label}`);return e?n:void 0}function wr(t,e,n){let[o,r]=["base","head"].map(s=>{let i=J(e.runs,n.get(s));return{timeline:e,
run:i<0?J(e.runs,j(t[s]).key):i}});return o.run<0||r.run<0?null:{base:o,head:r}}function j({timeline:t,run:e}){return t.runs[e]}function Le(t,e,n){let o=n.timeline.
runs.toReversed(),r=c=>`${N(c.time)} · ${I(c.commit)}`,s=o.flatMap(c=>(c.tags??[]).toReversed().map(f=>[f.name,`⚑ ${Xt(f)} · ${r(c)}`])),i=o.map(c=>{let f=(c.
side?`(${c.side}) `:"")+P(c.subject,60);return[c.key,`${r(c)} · ${f}`]}),a=j(n).tags?.find(({name:c})=>c===$().state.get(e)),m=c=>_({[e]:c});return ge(t,[...s,
...i],a?.name??j(n).key,m)}function vr({base:t,head:e}){let n=({suite:l,machine:d})=>({"base-suite":l,"base-machine":d}),o=({suite:l,machine:d})=>({suite:l,machine:d}),
{state:r}=$(),[s,i]=[r.get("base")??j(t).key,r.get("head")??j(e).key],m={...t.timeline!==e.timeline&&{...n(e.timeline),...o(t.timeline)},base:i,head:s},c=br("Ba\
se in",t,l=>({...n(l),base:null})),f=br("Head in",e,l=>({...o(l),...n(t.timeline),base:s,head:null}));return u("div",{class:"panel sides"},u("div",{},c,Le("Base",
"base",t)),H("⇄",()=>_(m),{id:"swap","aria-label":"Swap base and head"}),u("div",{},f,Le("Head","head",e)))}function br(t,e,n){let{timelines:o}=k(),r=o.map((a,m)=>[
String(m),a.label]),s=String(o.indexOf(e.timeline)),i=a=>_(n(o[Number(a)]));return o.length>1&&ge(t,r,s,i)}var ln=["regression","improvement","inconclusive","missing","new","unchanged"],Di=1e-9,Pi=1,zi={name:"",better:null,conditions:0,cards:0,main:!0};async function mn({
base:t,head:e}){let[n,o]=await Promise.all([t,e].map(Ui));return e.run===0&&j(t)===j(e)&&n.clear(),[...new Set([...o.keys(),...n.keys()])].map(i=>{let[a,m]=[n.get(
i),o.get(i)],{benchmark:c}=m??a,f={base:t,head:e,benchmark:c,old:a,now:m,rows:[]};return f.rows=Hi(f),f}).sort((i,a)=>i.benchmark.position-a.benchmark.position).
filter(({rows:i})=>i.length>0)}async function Ui({timeline:t,run:e}){let{values:n,doubts:o,failures:r}=await qt(t.runFiles,e),s=new Map(tn(n,!1).map(m=>[m.run,m.
value])),i=new Map,a=0;return t.details.forEach((m,c)=>{let f=new Map;for(let h of m.metrics){let g=s.get(a++);if(g===void 0)continue;let v=Yt(t.conditions[h.conditions],
e)?.values??[];f.set(h.name,{value:g,metric:h,conditions:v,card:t.cards[h.cards][e]??null})}let[l,d,p]=[t.benchmarks[c],o?.[c],r?.[c]];f.size===0&&p===void 0||i.
set(l.name,{benchmark:l,metrics:f,work:_n(m.works,e),doubt:d,failure:p})}),i}function Hi(t){let{old:e,now:n}=t,r=[...new Set([...n?.metrics.keys()??[],...e?.metrics.
keys()??[]])].map(a=>yr(t,e?.metrics.get(a),n?.metrics.get(a)));if(n?.failure===void 0||n.metrics.size>0)return r;let s=e?.failure!==void 0&&r.length===0,i=C([s?
"failed, as it did in the baseline":"failed",n.failure]).join(": ");return r.length>0?[{...r[0],verdict:"regression",reason:i}]:[{...yr(t,void 0,void 0),verdict:s?
"inconclusive":"new",reason:i}]}function yr(t,e,n){let o=(n??e)?.metric??zi,r=o.standsIn&&Wi(t)?{...o,advisory:!1}:o,s=c=>r.rival?"×":c?.conditions[0]??"",i={pair:t,
metric:r,better:r.better,before:e?.value??null,after:n?.value??null,beforeUnit:s(e),unit:s(n??e),ratio:null,margin:null};if(!e)return{...i,verdict:"new"};if(!n)
return{...i,verdict:"missing"};let a=i.unit===i.beforeUnit?Vi(e.value,n.value,r.better):null,m=xr(e.conditions,n.conditions)??(r.margin===void 0?"this metric is\
 not judged":void 0);return{...i,ratio:a,...m?{verdict:"inconclusive",reason:m}:Gi(t,e,n)}}function Wi({old:t,now:e}){let[n,o]=[t,e].map(r=>[...r?.metrics.values()??
[]].find(({metric:s})=>s.main));return!!(n&&o&&xr(n.conditions,o.conditions))}function Vi(t,e,n){if(t===e)return 1;let o=n==="higher"?t/e:e/t;return Math.min(t,
e)>0&&o>0&&o<1/0?o:null}function xr(t,e){let n=s=>typeof s=="string",o=e.findIndex((s,i)=>s!==t[i]&&n(s)&&n(t[i])),r=s=>(s||"none").replace(/^(\w{8})[^\W_]{24,}$/,
"$1");return o<0?void 0:`${k().unlikeReasons[o]}: ${r(e[o])}, not ${r(t[o])}`}function Gi(t,e,n){let o=[e.metric,n.metric],r=e.card!==null&&e.card===n.card,s=e.
metric===n.metric&&n.metric.codeChanges?.some(y=>t.base.run<y!=t.head.run<y),i=y=>s?y.codeMargin:y.margin,a=Math.max(...o.map(y=>(r?i(y):y.cardMargin??y.margin)??
0)),m=Math.max(...o.map(y=>y.leastDifference??0)),c=Math.min(Math.abs(e.value),Math.abs(n.value)),f=y=>Math.abs(n.value-e.value)>Math.max(y*c,m)*(1+Di),l=y=>c?Math.
max(y,m/c):y;if(!f(a))return{verdict:"unchanged",margin:l(a)};let d=n.value>e.value==(n.metric.better==="lower"),p=[t.old?.doubt,t.now?.doubt],[h,g]=p.map(y=>n.
metric.speed?y?.margin??0:0),v=(1+a)*(1+Math.max(h,g))-1;if(!f(v)||!d&&g>=Pi){let y=`a doubtful measurement: ${(p[1]??p[0])?.text}`;return{verdict:"inconclusive",
margin:l(v),reason:y}}return{verdict:d?"regression":"improvement",margin:l(v)}}function Z({rows:t}){return t.find(({metric:e})=>e.main)}function V(t){return t?.
verdict==="regression"||t?.verdict==="improvement"}function Re({ratio:t}){return Math.abs(Math.log(t??1))}function Gn(t,e){let n=r=>r.ratio===null&&V(r)?Number.
MAX_VALUE:Re(r),o=r=>Number(r.metric.advisory??!1);return ln.indexOf(t.verdict)-ln.indexOf(e.verdict)||o(t)-o(e)||n(e)-n(t)}function Ee(t){let{ratio:e,margin:n}=t;
if(e===null)return{ratio:"",margin:""};let o=n===null?[]:[1/(1+n),1+n],r=(a,m)=>a<.1||a>=100?L(a,m):a.toFixed(m),s=a=>o.some(m=>r(m,a)===r(e,a)),i=V(t)?[2,3,4].
find(a=>!s(a))??5:2;return{ratio:r(e,i),margin:o.map(a=>r(a,i)).join(" to ")}}function K(t,e,n=4){let o=t[e];return o===null?"":T(o,e==="after"?t.unit:t.beforeUnit,
n)}function un({pair:t,metric:e,before:n,after:o}){let r=o===null&&n!==null,{benchmark:s}=(r?t.old:t.now)??t,i=j(r?t.base:t.head).key;return W(s,{metric:e.main?
null:e.key??e.name,run:i})}var Ki=12,Sr=1e12;function kr(t,e){let n=t?.work;if(!(n?.flops&&n.bytes&&e&&e>0))return null;let{computing:o,moving:r}=We(n),s=Math.max(o,r);return{work:n,seconds:e,
intensity:n.flops/n.bytes,rate:n.flops/e,least:s}}function Kn(t){return t.flatMap(e=>{let n=Z(e),o=n?.unit==="s"&&kr(e.now,n.after);return o?[{pair:e,now:o,old:n.
beforeUnit==="s"?kr(e.old,n.before):null}]:[]})}function $r(t){let e=Kn(t);if(e.length===0)return{content:[]};let n=[...A(e,({now:c})=>c.work.dtype??"no dtype")],
o=O(n,([,c])=>c[0].now.work.peakFlops??0),r=o.map(([c,f],l)=>{let{work:d}=f[0].now,p=d.peakFlops?` · ${T(d.peakFlops,Se(d),3)}`:"";return[Rt(ht(l,0)),c+p]}),s=e.
find(({now:c})=>c.work.peakBandwidth)?.now.work.peakBandwidth,i=ce([...r,[s?`memory · ${T(s,"B/s",3)}`:"The card's peaks are unknown"],e.some(Mr)&&[u("span",{class:"\
key side"}),"at the base, if it changed"]]),a=u("div",{class:"chart"}),m=u("div",{class:"panel figure"},a,i);return{content:[u("div",{class:"roofline"},m,Ji(e))],
shown:()=>ie(a,qi(e,o.map(([,c])=>c)))}}function Mr({pair:t,old:e,now:n}){return e!==null&&(V(Z(t))||e.intensity!==n.intensity)}function Tr({pair:t}){return W(t.
benchmark,{metric:"flops",run:j(t.head).key})}function qi(t,e){let n=new Map(t.map((l,d)=>[l,d])),o=t.flatMap(({now:l})=>qn(l.work)??[]),[r,s]=E([...t.map(({now:l})=>l.
intensity),...o]),[i,a]=[r/2,s*2],m=e.flatMap((l,d)=>{let{colour:p,symbol:h}=ht(d,0),g=l.filter(Mr),v=(S,b)=>({type:"scatter",hoverinfo:"skip",x:S.map(x=>x&&x.intensity),
y:S.map(x=>x&&x.rate/Sr),...b}),y={symbol:h,size:6,color:B("surface"),line:{color:p,width:1}};return[Yi(l[0].now.work,i,a,p),v(g.flatMap(({old:S,now:b})=>[S,b,null]),
{mode:"lines",line:{color:p,width:1},opacity:.6}),v(g.map(({old:S})=>S),{mode:"markers",marker:y}),v(l.map(({now:S})=>S),{mode:"markers",hoverinfo:"none",customdata:l.
map(S=>n.get(S)??0),marker:{symbol:h,size:8,color:p,opacity:.85}})]}),c=[...new Set(t.map(({now:l})=>`T${Se(l.work)}`))].sort(),f={dtick:1,tickformat:",~g"};return{
label:`Roofline of ${M(t.length,"benchmark")}. The table has the values.`,traces:[...m,Zi(t,i,a)].filter(l=>l.x?.length),layout:{xaxis:jt({title:{text:"Operatio\
ns per byte",standoff:8},type:"log",range:[i,a].map(Math.log10),...f}),yaxis:{...ae(c.join(" or "),"higher",!0),...f},hovermode:"closest",dragmode:!1},preview:[],
describe:l=>Xi(t[l]),choose:l=>X(Tr(t[l]))}}function qn({peakFlops:t,peakBandwidth:e}){return t&&e?t/e:null}function Or(t,e,n){let o=e.map(r=>r/Sr);return{type:"\
scatter",mode:"lines",hoverinfo:"skip",x:t,y:o,line:{color:n,width:1.5}}}function Yi(t,e,n,o){let{peakFlops:r=0}=t;return Or(r?[qn(t)??e,n]:[],[r,r],o)}function Zi(t,e,n){
let o=t.map(({now:i})=>i.work).filter(i=>i.peakBandwidth),[r]=O(o,i=>i.peakFlops??0),s=r?[e,qn(r)??n]:[];return Or(s,s.map(i=>i*(r.peakBandwidth??0)),B("muted"))}
function Xi({pair:t,now:e,old:n}){let o=s=>T(s.rate,Se(s.work),3),r=[e.least>0&&`${lt(e.least/e.seconds)} of its roof`,`${L(e.intensity,3)} per byte`,n&&`${o(n)}\
 at the base`];return[u("p",{},u("strong",{},o(e))),u("p",{class:"message"},t.benchmark.short),u("p",{class:"muted"},D(r))]}function Ji(t){let e=({now:s})=>Math.
max(0,s.seconds-s.least),o=[{title:"Most time to gain",cell:s=>u("a",{href:Tr(s)},Ct(s.pair.benchmark.short)),style:"wide"},{title:"Gain",cell:s=>T(e(s),"s",3),
style:"number"},{title:"Of its roof",cell:({now:s})=>lt(s.least/s.seconds),style:"number"},{title:"Roof",cell:({now:s})=>We(s.work).moving===s.least?"memory":"c\
ompute",style:"muted"}],r=O(t.filter(({now:s})=>s.least>0),e);return r.length>0&&rt("Most time to gain",o,r,Ki)}var Qi=5;function Yn(t){let e=t.flatMap(n=>n.rows).filter(({metric:n,after:o})=>n.rival&&(o??0)>0);return A(e,({metric:n})=>n.rival??"")}function fn(t){return[...Yn(
t)].map(([e,n])=>{let o=[...A(n,({pair:i})=>nt(i.benchmark)).values()],r=O(n.filter(i=>Ae(i)<1),i=>-Ae(i)),s=[$().view!=="family"&&na(o,e),r.length>0&&oa(r,e)];
return u("section",{class:"speedups"},z(`Speed-up over ${e}`,"Above 1 is a win."),u("div",{class:"panel standing"},ta(n),ea(n,e)),u("div",{class:"abreast"},s))})}
function Ae({after:t}){return t??1}function ta(t){let{mean:e,won:n,lost:o}=Ke(t.map(Ae)),r=t.filter(({before:m})=>(m??0)>0),[s,i]=[r.map(m=>m.before??1),r.map(Ae)].
map(Be),a=r.length<t.length?`, in the ${M(r.length,"case")} of both`:"";return bt("figures",[["Geometric mean",T(e,"×",3)],["Won",L(n,1)],["Lost",L(o,1)],[`Fro\
m base to head${a}`,r.length>0&&`${T(s,"×",3)} → ${T(i,"×",3)}`]])}function ea(t,e){let n=t.map(({pair:a})=>a.benchmark),{timeline:o}=n[0];if(n.some(a=>a.timeline!==
o))return null;let r=n.flatMap(a=>a.speedups??[]).filter(a=>a.rival===e),s=Jt(o,r.map(({samples:a})=>({samples:a,better:"higher"})));if(s.length<2)return null;let i=`\
Over all runs: ${Ce(1,s[s.length-1].value)}`;return u("figure",{},ft(s,{reference:s[0]}),u("figcaption",{},i))}function na(t,e){let n=t.map(s=>({row:s[0],...Ke(
s.map(Ae))})),o=({pair:{benchmark:s,base:i,head:a},metric:m})=>{let c={base:i.timeline===a.timeline?j(i).key:null,head:j(a).key};return u("a",{href:nt(s,{...c,metric:m.
name})},s.shortFamily)},r=[{title:"Family, by size",cell:({row:s})=>o(s),style:"wide"},{title:"Mean",cell:({mean:s})=>T(s,"×",3),style:"number"},{title:"Won",cell:({
won:s})=>L(s,1),style:"number muted"},{title:"Lost",cell:({lost:s})=>L(s,1),style:"number muted"}];return rt(`Families against ${e}`,r,O(n,({mean:s})=>-s),10)}function oa(t,e){
let n=[{title:"Worst losses",cell:o=>u("a",{href:un(o)},o.pair.benchmark.short),style:"wide"},{title:"Base",cell:o=>K(o,"before",3),style:"number muted"},{title:"\
Head",cell:o=>K(o,"after",3),style:"number"}];return rt(`Losses against ${e}`,n,t,Qi)}var ra={regression:"❌",improvement:"✅",unchanged:""},sa="⚠️";function Rr(t,{base:e,head:n}){let{state:o}=$(),r=c=>I(j(c).commit)+(k().timelines.length>1?
` in ${c.timeline.label}`:""),s=C([o.get("q")&&`names with “${o.get("q")}”`,o.get("verdict")&&`the verdict “${o.get("verdict")}”`]),i=t.filter(c=>V(c)||
c.after===null&&c.reason),a=t.filter(c=>c.verdict!=="unchanged"&&!i.includes(c)),m=[wt(`Benchmark results for commit ${r(n)} (comparing to ${r(e)}):`),Er(i),"A \
ratio above 1 is worse. In brackets is the margin, up to which a difference is noise.",s.length>0&&wt(`This lists only ${s.join(" and ")}.`),Lr("New, missing or\
 inconclusive",a.length,aa(a)),Lr("The other benchmarks",...ia(t))];return`${C(m).join(`

`)}
`}function ia(t){let e=new Set(t.filter(V).map(({pair:o})=>o)),n=t.filter(o=>o.verdict==="unchanged"&&o.metric.main&&!e.has(o.pair));return[n.length,Er(n)]}function Er(t){
let e=[...A(t,({pair:a})=>a)],n=[...e.flatMap(([a])=>Z(a)??[]),...t],o=[...new Set(n.map(({metric:a})=>a.name))].filter(Boolean),r=t.some(({reason:a})=>a),s=e.map(
([a,m])=>{let c=({metric:f})=>!f.main||m.length>1?` (${f.name})`:"";return[Ar(m[0]),...o.map(f=>ca(a.rows.find(({metric:l})=>l.name===f))),m.map(f=>wt(K(f,"befo\
re"))).join("<br>"),m.map(f=>wt(K(f,"after")+c(f))).join("<br>"),...r?[wt(m[0].reason??"")]:[]]}),i=["ID",...o.map(a=>`${wt(a)} ratio`),"before","after"];return Fr(
r?[...i,"why"]:i,s)}function aa(t){let e=t.map(n=>[Ar(n)+(n.metric.main?"":` ${wt(n.metric.name)}`),n.verdict,...[Cr(n),K(n,"before"),K(n,"after"),n.reason??""].
map(wt)]);return Fr(["ID","verdict","ratio","before","after","why"],e)}function Ar({pair:{benchmark:t}}){let e=$().state.has("suites")?` in ${wt(t.timeline.suite)}`:
"";return la(t.name)+e}function ca(t){if(!t)return"";let n=t.verdict==="regression"&&t.metric.advisory?sa:ra[t.verdict]??t.verdict;return`${Cr(t)} ${n}`.trim()}
function Cr(t){let{ratio:e,margin:n,after:o,verdict:r}=t;if(e===null)return V(t)?o===null?"failed":r==="regression"?"worse":"better":"";if(n===null)return e.toFixed(
2);let[s,i]=[Number(e.toFixed(2)),Math.ceil(100*n-1e-6)],a=100/(100+i)<=s&&s<=(100+i)/100;return V(t)&&a?`${e.toFixed(3)} (${(100*n).toFixed(1)}%)`:`${e.toFixed(
2)} (${L(i,1)}%)`}function Fr(t,e){let n=[t,t.map(()=>"---"),...e];return e.length>0?n.map(o=>`| ${o.join(" | ")} |`).join(`
`):""}function Lr(t,e,n){return n&&`<details><summary>${t} (${L(e,1)})</summary>

${n}

</details>`}function wt(t){return t.replace(/\s+/g," ").replace(/(@|#|GH-|:(?=\S)|www(?=\.))(?=\S)/gi,"$1⁠").replace(/[\\`*_[\]|~$]/g,"\\$&").replace(/[&<>]/g,
e=>`&#${e.charCodeAt(0)};`)}function la(t){let[,e]=E([0,...(t.match(/`+/g)??[]).map(r=>r.length)]),[n,o]=["`".repeat(e+1),e?" ":""];return n+o+t.replace(/\s+/g,
" ").replace(/(\\*)\|/g,"$1$1\\|")+o+n}function Nr(t){let e=H("Copy as Markdown",async()=>{try{await navigator.clipboard.writeText(t()),e.textContent="Copied",setTimeout(
()=>e.textContent="Copy as Markdown",1500)}catch{let n=u("textarea",{readonly:!0,"aria-label":"Markdown to copy"},t());e.replaceWith(n),n.select()}});return e}var ma=Math.log(1.25),ua=Math.log(4),fa=new Map([["name",(t,e)=>Ut(t.pair.benchmark.name,e.pair.benchmark.name)],["base",(t,e)=>(e.before??0)-(t.before??0)],["h\
ead",(t,e)=>(e.after??0)-(t.after??0)],["ratio",(t,e)=>(e.ratio??1)-(t.ratio??1)],["margin",(t,e)=>(e.margin??0)-(t.margin??0)],["verdict",Gn]]);function Ir(t,e){
let{state:n}=$(),o=t.flatMap(Br),r=n.has("metrics")?o:t.flatMap(da),s=n.get("verdict")??"",i=[...new Set([...ln,s])].flatMap(l=>{let d=r.filter(h=>h.verdict===l).
length;return d>0||l&&l===s?[[l,`${ct(l)} ${L(d,1)}`]]:[]}),a=r.filter(l=>!s||l.verdict===s);a.sort(fa.get(n.get("sort")??"")??Gn),n.has("reverse")&&a.reverse();
let m=u("div",{class:"toolbar flush"},ot("Verdict","verdict",[["",`All ${L(r.length,1)}`],...i],s),(n.has("metrics")||o.length>r.length)&&Bt("All metrics","metr\
ics"),u("span",{class:"spacer"}),Nr(()=>Rr(a,e[0]))),c=a.length>0?pa(a,e.length>1):Zn();return[m,u("div",{class:"comparison"},c),u("p",{class:"footnote"},"A rat\
io above 1 is worse. One within the margin is taken for noise.")]}function Zn(){let t=u("a",{href:it({q:null,verdict:null})},"Show them all");return et("No benc\
hmark matches",t)}function Br(t){let e=Z(t);return e&&(e.before===null||e.after===null)?[e]:t.rows.filter(n=>n===e||n.metric.margin!==void 0)}function da(t){let e=Z(
t);return Br(t).filter(n=>n===e||V(n)&&!(n.metric.advisory&&n.verdict===e?.verdict))}function pa(t,e){let n=s=>{let{benchmark:i}=s.pair;return[u("a",{href:un(s),
title:i.name},i.short),!s.metric.main&&u("span",{class:"tag metric"},s.metric.name),e&&u("small",{},i.timeline.suite)]},o=Math.min(ua,E([ma,...t.map(Re)])[1]),r=[
{...me("Benchmark","name"),cell:n,style:"wide"},{...me("Base","base"),cell:s=>K(s,"before"),style:"number muted"},{...me("Head","head"),cell:s=>K(s,"after"),style:"\
number"},{...me("Ratio","ratio"),cell:s=>Ee(s).ratio,style:"number"},{...me("Margin","margin"),cell:s=>Ee(s).margin,style:"number muted margin"},{title:"better \
· worse",cell:s=>ga(s,o),style:"bars"},{...me("Verdict","verdict"),cell:ha,style:"verdict"}];return rt("Comparison",r,t)}function me(t,e){let{state:n}=$(),[o,r]=[
(n.get("sort")??"verdict")===e,n.has("reverse")],s=()=>_({sort:e,reverse:o&&!r?"1":null}),i=e==="name"===r?"descending":"ascending";return{title:H(t,s,{id:Vt(`s\
ort ${e}`),class:"plain"}),sorted:o?i:void 0}}function ha(t){let{verdict:e,reason:n,metric:o}=t,r=V(t)?`effect ${e}${o.advisory?" past":""}`:"muted",s=n??(o.advisory&&
V(t)&&"advisory");return[u("span",{class:r},e),s&&u("small",{},`: ${s}`)]}function ga({ratio:t,margin:e,verdict:n},o){if(t===null)return null;let r=i=>50*Math.max(
-1,Math.min(1,Math.log(i)/o)),s=r(1+(e??0));return q("svg",{class:"bar",viewBox:"-50 0 100 12","aria-hidden":"true"},q("path",{class:"margin",d:`M${-s} 0H${s}V1\
2H${-s}z`}),q("path",{class:n,d:`M0 3H${r(t)}V9H0z`}))}async function _r(t){let e="Compare",n=_t(t.get("suite"),t.get("machine")),o=t.has("base-suite")||t.has("base-machine"),r=t.get("base-suite")??n.suite,s=o?_t(r,
t.get("base-machine")):n,i=await Promise.all([Mt(s),Mt(n)]);if(k().timelines.length===1&&i[0].runs.length===1&&!t.has("show")){let R=et("There is only one run",
"Measure another commit or machine.");return{title:e,content:[Q([],e),R]}}let a=cn(t,...i),m=k().timelines.filter(R=>s===n&&R!==n&&R.machine===n.machine),c=t.has(
"suites")?await Promise.all(m.map(Mt)):[],f=c.map(R=>wr(a,R,t)),l=c.filter((R,w)=>!f[w]).map(({suite:R})=>R),d=[a,...f.filter(R=>R!==null)],p=(await Promise.all(
d.map(mn))).flat(),g=[["","Verdicts"],Yn(p).size>0&&["speedups","Speed-ups"],Kn(p).length>0&&["roofline","Roofline"]].filter(R=>R!==!1),v=g.find(([R])=>R===t.get(
"show"))?.[0]??"",y=u("div",{class:"results"}),S=()=>{let{content:R,shown:w}=ba(v,p,d);y.replaceChildren(...C(R.length>0?R:[Zn()])),w?.()},b=u("div",{class:"too\
lbar"},Wt("Search benchmarks",S),g.length>1&&ot("Show","show",g,v),m.length>0&&Bt("All suites","suites"),u("span",{class:"spacer"}),Zt("Files changed",j(a.base).
commit,j(a.head))),x=`Left out, as they did not measure both commits: ${P(l.join(", "),400)}.`,gt=l.length>0&&u("p",{class:"footnote"},x);return{title:e,content:[
Q([],e),vr(a),b,y,gt],shown:S}}function ba(t,e,n){let o=zt($().state.get("q")),r=e.filter(({benchmark:{name:s,timeline:i}})=>o(s,n.length>1?i.suite:""));return t===
"roofline"?$r(r):{content:t?fn(r):Ir(r,n)}}var wa=.4,Pr="–",va="kmgt";function Et({benchmark:{timeline:t,position:e}},n){let{params:o={}}=t.details[e];return Object.hasOwn(o,n)?String(o[n]):Pr}function ue(t){
let[,e,n,o]=/^([\d.]+) ?([kmgt]?)(i?b|i)?$/i.exec(t)??[];if(!e)return t.trim()?Number(t):NaN;let r=n?1+va.indexOf(n.toLowerCase()):0;return Number(e)*(o?1024:1e3)**
r}function Xn(t){return[...new Set(t.flatMap(({benchmark:{timeline:n,position:o}})=>Object.keys(n.details[o].params??{})))].map(n=>{let o=[...new Set(t.map(s=>Et(
s,n)))],r=o.every(s=>Number.isFinite(ue(s)));return r?o.sort((s,i)=>ue(s)-ue(i)):o.some(s=>/^\d/.test(s))&&o.sort(Ut),{key:n,label:n.replace(/^arg(\d+)$/,"param\
eter $1").replace(/^argument(?=\d+$)/,"$& "),values:o,numeric:r}}).filter(n=>n.values.length>1)}function ya(t){let e=(n,o)=>Number(o.numeric)-Number(n.numeric)||
o.values.length-n.values.length;return[...t].sort(e).at(0)}function zr(t,e){let n=Xn(t),o=n.find(({key:h})=>h===e)??ya(n);if(!o)return Dr(t);let r=n.filter(h=>h!==
o),s=r.filter(h=>xa(t,h,o)),i=r.filter(h=>!s.includes(h)),a=[...A(t,h=>dn(h,i).join("\0")).values()].map(h=>{let g=dn(h[0],i),v=D(g.map((b,x)=>jr(i[x],b))),y=new Map(
h.map(b=>[Et(b,o.key),b]));return{label:v.join("")||(i.length>0?"default":"Ratio"),values:g,cells:o.values.map(b=>y.get(b))}}),m=a.flatMap(h=>h.cells).filter(Boolean).
length,c=o.numeric||e||m>=wa*a.length*o.values.length;if(m<t.length||!c)return Dr(t);let f=s.filter(({key:h})=>t.every(g=>Et(g,h)===Et(g,o.key))),l=s.filter(h=>!f.
includes(h)),d=o.values.map(h=>{let g=t.find(v=>Et(v,o.key)===h);return[h,...dn(g,l).map((v,y)=>jr(l[y],v)).filter(Boolean)]}),p=[o,...f].map(h=>h.label).join("\
 = ");return{across:{...o,label:p},down:i,columns:d,rows:a.sort(ka(i))}}function dn(t,e){return e.map(({key:n})=>Et(t,n))}function jr({key:t,label:e},n){return n===
Pr?"":t===e&&/^([\d.]+|true|false)$/i.test(n)?`${t} ${n}`:n}function xa(t,e,n){return new Set(t.map(r=>dn(r,[n,e]).join("\0"))).size===n.values.length}function ka(t){
return(e,n)=>t.map(({values:o},r)=>o.indexOf(e.values[r])-o.indexOf(n.values[r])).find(Boolean)??0}function Dr(t){let e=t.map(n=>({label:n.benchmark.variant||n.
benchmark.short,values:[],cells:[n]}));return{down:[],columns:[["Change"]],rows:e}}function Ur(t){let e=t.filter(l=>Z(l)?.unit==="s"),o=O(e,l=>Z(l)?.after??0).flatMap(l=>ee(l.now?.work)),r=[...A(o,({name:l})=>l).values()].map(Sa),s=t.flatMap(l=>l.
rows).filter(({after:l})=>l!==null),i=A(s,({metric:l,unit:d})=>`${l.name}\0${d}\0${l.rival}`),a=O([...i.values()],l=>l[0].metric.main?l.length:0),m=new Set(r.map(
({name:l})=>l)),c=a.map(([l])=>{let d=m.has(l.metric.name)?`${l.metric.name} in ${l.metric.rival??l.unit}`:l.metric.name;m.add(d);let p=a.filter(([h])=>h.metric.
name===l.metric.name).length;return $a(l,d,p>1)}),f=a.filter(([l])=>l.metric.main).length;return[...r.filter(l=>l.declared),...c.slice(0,f),...r.filter(l=>!l.declared),
...c.slice(f)]}function Sa(t){let{name:e}=t[0];return{name:e,label:[...new Set(t.map(({label:n})=>n))].sort().join(" or "),better:"higher",declared:e!=="rate",read:n=>{
let[o,r]=[Z(n),ne(n.now?.work,e)];return r&&o?.after&&o.unit==="s"?{value:r.amount/o.after,unit:r.unit,row:o,name:e}:null}}}function $a({metric:t,unit:e,better:n},o,r){
return{name:o,label:Ye(t)+(r&&!t.rival?` in ${e||"no unit"}`:""),better:n,rival:t.rival,read:({rows:s})=>{let i=s.find(a=>a.metric.name===t.name&&a.unit===e&&a.
metric.rival===t.rival);return!i||i.after===null?null:{value:i.after,unit:e,row:i,name:t.main?null:t.key??t.name}}}}function pn(t,e){let n=t.now?t.head:t.base;return W(
t.benchmark,{metric:e.read(t)?.name,run:j(n).key})}var Ma=1.5;function Wr({across:t,down:e,columns:n,rows:o},r){if(!t){let l=o.map(({label:d,cells:[p]})=>u("li",{},p&&Hr(p,r,u("span",{},d))));return u("ul",{class:"\
panel heat tiles"},l)}let s=[u("span",{},`${t.label} →`),e.length>0&&u("span",{},`${e.map(({label:l})=>l).join(" · ")} ↓`)],i=n.map(([l,...d])=>u("th",{scope:"\
col"},l,d.map(p=>u("small",{},p)))),a=l=>u("td",{},l&&Hr(l,r)),m=o.map(({label:l,cells:d})=>u("tr",{},u("th",{scope:"row"},l),d.map(a))),c=u("thead",{},u("tr",{},
u("th",{scope:"col",class:"corner"},s),i)),f=u("table",{},c,u("tbody",{},m));return u("div",{class:"panel heat"},Sn("Change by parameter",f))}function Hr(t,e,n=null){
let o=e.read(t),s=(o?.row.metric.margin===void 0?void 0:o.row)??Z(t)??t.rows[0],{verdict:i,reason:a}=s,{ratio:m,margin:c}=Ee(s),f=V(s)&&!m?1:Math.min(1,Re(s)/Math.
log(Ma)),l=`${K(s,"before")} → ${K(s,"after")}`,d=C([t.benchmark.short,l,a??i,c&&`margin ${c}`]),p=t.now?.failure===void 0?m||i:"fails";return u("a",{href:pn(
t,e),title:d.join(`
`),class:i,style:`--heat: ${f.toFixed(2)}`},n,u("span",{class:V(s)&&`effect ${i}`},p,m&&a&&"?"),u("small",{},o?T(o.value,o.unit,3):K(s,"after",3)))}var Ta=20,Vr=24,Oa=24,La=.025;function Gr({rows:t,down:e}){let n=e.map(({values:a})=>a.length),o=n.indexOf(Math.max(...n)),r=t.map(({values:a})=>a.filter((m,c)=>c!==
o).join("\0")),s=[...new Set(r)],i=e.length>1&&s.length<=Object.keys(Je).length;return t.map(({values:a},m)=>i?ht(e[o].values.indexOf(a[o]),s.indexOf(r[m])):ht(
m,Math.floor(m/Te)))}function Kr(t){return{...t,rows:t.rows.slice(0,Oa)}}function qr(t,e){let n=Kr(t),o=t.rows.length-n.rows.length,r=Gr(n),s=n.rows.flatMap(({cells:m})=>m.
filter(c=>c!==void 0)),i=s.filter(m=>m.now&&!e.read(m)).length,a=({cells:m})=>m.some(c=>c&&e.read(c));return ce([...n.rows.map((m,c)=>n.rows.length>1&&a(m)&&[Rt(
r[c]),m.label]),s.some(({now:m})=>m?.doubt)&&[u("span",{class:"key doubt"}),"doubtful"],o>0&&[u("strong",{},`${M(o,"more line")}: narrow them with the menus`)],
i>0&&[`Not drawn: ${M(i,"member")} without this metric`]])}function Yr(t,e,n){let o=Kr(t),r=o.rows.flatMap(w=>w.cells),s=r.map(w=>w?n.read(w):null),i=s.filter(w=>w!==
null),[,a]=E(i.map(({value:w})=>w)),m=[...new Set(i.map(({unit:w})=>w))].sort(),[c,...f]=m.map(w=>It(a,w)),l=Ea(e),d=e.values.map((w,At)=>l==="even"?At:ue(w)),p=Gr(
o),h=o.rows.map((w,At)=>d.map((Qn,ns)=>At*d.length+ns).filter(Qn=>s[Qn]!==null)),g=w=>(s[w]?.value??0)/c.scale,v=w=>d[w%d.length]+(e.numeric?0:Ra(Math.floor(w/d.
length),h.length)),y=h.map((w,At)=>({type:"scatter",mode:e.numeric?"lines+markers":"markers",hoverinfo:"none",cliponaxis:!1,x:w.map(v),y:w.map(g),customdata:w,line:{
color:p[At].colour,dash:p[At].dash,width:1.5},marker:{symbol:p[At].symbol,size:e.numeric?7:9}})),S=h.flat().filter(w=>r[w]?.now?.doubt),b={symbol:"x-thin",size:10,
line:{color:B("ink"),width:1.25}};S.length>0&&y.push({type:"scatter",mode:"markers",hoverinfo:"skip",x:S.map(v),y:S.map(g),marker:b});let x=!n.declared&&!n.rival&&
Zr(h.flat().map(g)),gt=f.length>0?[c,...f].map(({name:w})=>w).join(" or "):c&&Ge(n.label,c),R=w=>r[w];return{label:`${n.label} against ${e.label}. The table has\
 the values.`,traces:y,layout:{xaxis:Aa(e,o.columns,d,l),yaxis:{...ae(gt??n.label,n.better,x),rangemode:"tozero",...x&&{dtick:"D2"}},shapes:n.rival?[Xe()]:[],hovermode:"\
closest",dragmode:!1},preview:h[0].map(w=>[w,g(w)]),describe:w=>[u("p",{},u("strong",{},s[w]&&T(s[w].value,s[w].unit))),u("p",{class:"message"},R(w).benchmark.short),
S.includes(w)&&u("p",{},`Doubtful: ${R(w).now?.doubt?.text}`)],choose:w=>X(pn(R(w),n))}}function Ra(t,e){return(t-(e-1)/2)*Math.min(.06,.6/e)}function Zr(t){let[
e,n]=E(t);return e>0&&n>Ta*e}function Ea({values:t,numeric:e}){if(!e)return"even";let n=t.map(ue),[o,r]=E(n),s=Zr(n)||n.length>2&&o>0&&r>=4*o,i=s?n.map(Math.log):
n,a=La*(i[i.length-1]-i[0]);return i.some((c,f)=>f>0&&c-i[f-1]<a)&&n.length<=Vr?"even":s?"log":"linear"}function Aa({label:t,numeric:e},n,o,r){let s=n.map(a=>a.
map(m=>Ot(P(m,28))).join("<br>")),i=e&&r==="even"?" (not to scale)":"";return jt({title:{text:Ot(P(t,60)+i),standoff:8},type:r==="log"?"log":"linear",showgrid:e,
ticks:"outside",tickcolor:"transparent",...r==="even"?{range:[-.5,o.length-.5]}:{},...e&&o.length>Vr?{}:{tickvals:o,ticktext:s}})}var Ca="A ratio above 1 is worse. Marked ones exceed the noise; “?” is inconclusive.",Dt="only.";async function Xr(t){let e=Fa(t),[n]=e,o=await Mt(n.timeline),
r=cn(t,o,o),s=new Set(e),i=(await mn(r)).filter(v=>s.has(v.benchmark)),a=[...t].filter(([v])=>v.startsWith(Dt)),m=i.filter(v=>a.every(([y,S])=>Et(v,y.slice(Dt.length))===
S)),c=zr(m,t.get("x")),f=Ur(i),l=f.find(({name:v})=>v===t.get("metric"))??f.at(0),d=n.shortFamily,p=[Q([_e(o),n.home,M(i.length,"benchmark")],d),u("div",{class:"\
panel sides"},Le("Base","base",r.base),u("span",{class:"arrow"},"→"),Le("Head","head",r.head)),Na(t,Xn(i),c.across,f,l)];if(m.length===0||!l){let v=u("a",{href:nt(
n)},"Start over");return{title:d,content:[...p,et("Nothing to show","The head measured no such member of this family. ",v)]}}let{across:h}=c,g=u("div",{class:"c\
hart sweep"});return{title:d,content:[...p,h&&u("div",{class:"panel figure"},g,qr(c,l)),...fn(m),u("section",{},z("Change from base to head",Ca),Wr(c,l))],shown:()=>h&&
ie(g,Yr(c,h,l))}}function Fa(t){let e=Fe(t.get("name")??""),n=ut().filter(({family:i})=>i===e),o=n.length>0||!e?[]:ut().filter(i=>i.name.startsWith(e)),r=A([...n,
...o],({timeline:i})=>i);if(r.size===0)throw $t(e||"This family");let s=_t(t.get("suite"),t.get("machine"),[...r.keys()]);return r.get(s)??[]}function Na(t,e,n,o,r){
let s=o.map(({name:l,label:d})=>[l,P(d,32)]),i=e.map(({key:l,label:d})=>[l,d]),a=e.filter(({key:l})=>l!==n?.key).map(({key:l})=>Dt+l),m=[...t.keys()].filter(l=>l.
startsWith(Dt)),c=[...new Set([...a,...m])].map(l=>{let d=e.find(g=>Dt+g.key===l),{label:p,values:h}=d??{label:l.slice(Dt.length),values:[]};return bn(p,St(p,l,
[["","all"],...h.map(gn)]))}),f=l=>_({x:l,[Dt+l]:null});return u("div",{class:"toolbar"},r&&o.length>1&&ot("Metric","metric",s,r.name),u("span",{class:"spacer"}),
c,n&&i.length>1&&ge("Across",i,n.key,f))}var Jr={overview:qo,benchmark:ur,family:Xr,changes:pr,compare:_r,stored:So},Ia=150,Qr=0,Jn="",ts;history.scrollRestoration="manual";addEventListener("hashchange",
es);addEventListener("click",Nt,{capture:!0});addEventListener("pagehide",Nt);addEventListener("keydown",t=>po(t,ts?.keys));fo();oo(vt("last-run"));Ba().then(es).
then(xo);async function Ba(){document.hidden||document.documentElement.matches(".linked")||(await new Promise(requestAnimationFrame),await new Promise(requestAnimationFrame),
await new Promise(t=>setTimeout(t)))}async function es(){let t=++Qr,{view:e,state:n}=$(),o=setTimeout(()=>U("main").setAttribute("aria-busy","true"),Ia),r=await _a(
e,n).catch(s=>({title:"Not shown",content:[Gt(s,"h1")]}));clearTimeout(o),t===Qr&&(U("main").removeAttribute("aria-busy"),ja(r,e,`${e} ${n.get("name")} ${n.get(
"commit")}`))}async function _a(t,e){if(await co(),Object.hasOwn(Jr,t))return Jr[t](e);throw new mt("There is no such view","The link may be cut short or mistyp\
ed.")}function ja(t,e,n){let o=document.activeElement?.id;document.title=[t.title,U("title").textContent].filter(Boolean).join(" · ");for(let r of Pt("nav [dat\
a-view]"))r.ariaCurrent=r.dataset.view===e?"page":null;U("view").replaceChildren(...C(t.content)),ts=t,t.shown?.(),n===Jn?o&&vt(o)?.focus({preventScroll:!0}):(Jn||
history.state)&&eo(),Jn=n}})();
