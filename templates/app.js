// Generated from templates/scripts by make bundle.
"use strict";(()=>{function u(t,e={},...n){let o=me(document.createElement(t),e);for(let r of A(n.flat()))o.append(r);return o}function q(t,e,...n){let o=document.createElementNS(
"http://www.w3.org/2000/svg",t);return o.append(...n),me(o,e)}function me(t,e){for(let[n,o]of Object.entries(e))o===!1||o===null||o===void 0||t.setAttribute(n,o===
!0?"":String(o));return t}function A(t){return t.filter(Boolean)}function j(t){return A(t).flatMap((e,n)=>n?[" · ",e]:[e])}function At(t){return t.split(/(?<=[_/:])(?=\w)|(?<=[a-z]{3})(?=[A-Z][a-z]{2})/).
flatMap((n,o)=>o?[u("wbr"),n]:[n])}function vt(t){return document.getElementById(t)}function U(t){return vt(t)}function jt(t,e=document){return[...e.querySelectorAll(
t)]}function S(){let[,t,e]=/^#?([^?]*)\??(.*)$/s.exec(location.hash)??[];return{view:t||"overview",state:new URLSearchParams(e)}}function xt(t,e,n=new URLSearchParams){
for(let[r,s]of Object.entries(e))if(typeof s=="string")n.set(r,s);else{n.delete(r);for(let i of s??[])n.append(r,i)}let o=n.toString().replaceAll("+","%20");return o?
`#${t}?${o}`:`#${t}`}function Dt(t,{suite:e,machine:n},o={}){return xt(t,{suite:e,machine:n,...o})}function V({timeline:t,name:e},n={}){return Dt("benchmark",t,
{name:e,...n})}function ot({timeline:t,family:e},n={}){return Dt("family",t,{name:e,...n})}function at(t){let{view:e,state:n}=S();return xt(e,t,n)}function dn(t,e){
Ct();let n=e&&yt("gesture")===e,o={...history.state,gesture:e};history[n?"replaceState":"pushState"](o,"",at(t))}function Qn(t){history.replaceState(history.state,
"",at(t))}function B(t,e){dn(t,e),ct()}function ct(){dispatchEvent(new HashChangeEvent("hashchange"))}function Z(t){Ct(),t&&(location.hash=t)}function ue(t){Object.
entries(t).every(([n,o])=>yt(n)===o)||history.replaceState({...history.state,...t},"")}function yt(t){return history.state?.[t]}function Ct(){ue({scroll:scrollY,
link:document.activeElement?.getAttribute("href")})}function to(){let t=yt("link");(t&&jt(`main a[href="${CSS.escape(t)}"]`).find(n=>n.offsetParent)||U("main")).
focus({preventScroll:!0}),scrollTo(0,yt("scroll")??0)}function L(t,e=4){let n=Math.abs(t);if(n>=1e15||n<1e-4&&n>0)return t.toExponential(e-1);let o=n?Math.max(0,e-1-Math.floor(Math.log10(n))):0,[r,...s]=t.toFixed(o).
split(".");return[r.replace(/\B(?=(\d{3})+$)/g,","),...s].join(".")}function Ft(t,e){let{units:n}=x(),o=Object.hasOwn(n,e)?n[e]:[{scale:1,name:e}],r=Math.abs(t)*
1.0005||1;return o.findLast(({scale:s})=>s<=r)??o[0]}function $(t,e,n=4){let{scale:o,name:r}=Ft(t,e),s=o===1&&!["s","×","%"].includes(e)&&Number.isInteger(t);return`${L(
t/o,s?1:n)}${r==="%"||r==="×"?"":" "}${r}`.trim()}function eo(t){return t>=1.995?`${L(t,2)}×`:`${(100*(t-1)).toFixed(t<1.0995?1:0)}%`}function lt(t){return/^[a-z ]+$/.
test(t)?t[0].toUpperCase()+t.slice(1):t}function mt(t){let e=Math.abs(100*t);return`${e<99.95?e.toFixed(1):L(e,1)}%`}function Re(t,e){let n=e===t?0:(e-t)/Math.abs(
t);if(!Number.isFinite(n))return"";let o=mt(n);return o==="0.0%"?o:(n<0?"−":"+")+o}function T(t,e){return`${L(t,1)} ${e}${t===1?"":"s"}`}function fe(t){return new Date(
1e3*t).toISOString().slice(0,19).replace("T"," ")}function F(t){return fe(t).slice(0,10)}function I(t){return/^0+$/.test(t)?"unversioned":t.slice(0,7)}function D(t,e){
return t.length>e?`${t.slice(0,e-1)}…`:t}var ts=[["year",31557600],["month",2629800],["day",86400],["hour",3600],["minute",60]];function es(t){let e=Date.now()/
1e3-t,[n,o]=ts.find(([,r])=>e>=2*r)??[];return o?`${Math.floor(e/o)} ${n}s ago`:"just now"}function no(t){if(!(t instanceof HTMLTimeElement)||Date.now()<Date.parse(
t.dateTime))return;let e=u("strong"),n=()=>e.textContent=es(Date.parse(t.dateTime)/1e3);n(),setInterval(n,6e4),t.before(e," ")}function zt(t){let e=(t??"").toLowerCase().
match(/\S+/g)??[];return(...n)=>{let o=e.length>0?n.join(" ").toLowerCase():"";return e.every(r=>o.includes(r))}}var ns;function Pt(t,e){return(ns??=new Intl.Collator(
"en",{numeric:!0})).compare(t,e)}function H(t,e,n={}){let o=u("button",{type:"button",...n},t);return o.addEventListener("click",e),o}function kt(t,e,n,o=!1){return H(t,n,{id:Wt(e),"aria-label":e,
title:e,disabled:o})}function pe(t,e,n,o){let r=e.map(([i,a])=>new Option(a,i,!1,i===n)),s=u("select",{id:Wt(t),"aria-label":t},r);return s.addEventListener("ch\
ange",()=>o(s.value)),s}function oo(...[t,e,n,o]){let r=!1,s=pe(t,e,n,i=>r||o(i));return s.addEventListener("keydown",i=>{r=i.key!=="Enter",setTimeout(()=>r=!1),
!(r||s.value===n)&&(i.preventDefault(),o(s.value))}),s}function St(t,e,n){let o=S().state.get(e)??"",r=n.some(([i])=>i===o),s=i=>B({[e]:i||null});return pe(t,r?
n:[...n,[o,o]],o,s)}function Ut(t){let e=[...new Set(x().timelines.map(r=>r[t]??""))],n=e.filter(Boolean).sort((r,s)=>r.toLowerCase()<s.toLowerCase()?-1:1);return(e.
length>1||S().state.has(t))&&St(lt(t),t,[["",`All ${t}s`],...n.map(hn)])}function hn(t){return[t,t]}function gn(t,e){return u("label",{class:"field"},u("span",{},
t),e)}function de(...t){return gn(t[0],pe(...t))}function rt(t,e,n,o,r=!1){let s=n.map(([i,a],m)=>H(a,()=>B({[e]:m||r?i:null}),{id:Wt(`${t} ${i}`),"aria-pressed":String(
i===o)}));return u("div",{class:"segments",role:"group","aria-label":t},s)}function It(t,e,n={}){return H(t,()=>he(e),{id:Wt(e),"aria-pressed":String(S().state.
has(e)),...n})}function he(t){B({[t]:S().state.has(t)?null:"1"})}function Ht(t,e){let n=S().state.get("q"),r=u("input",{type:"search",autocomplete:"off",spellcheck:"\
false",...{id:"search",placeholder:t,"aria-label":t,value:n}});return r.addEventListener("input",()=>{dn({q:r.value||null},r.value?"search":void 0),e()}),u("lab\
el",{class:"search"},r,u("kbd",{"aria-hidden":"true"},"/"))}function Wt(t){return`control-${encodeURIComponent(t)}`}var ut=class extends Error{constructor(e,n,{reload:o=!1}={}){super(e),this.advice=n,this.reload=o}};function bn(t){return new ut("A file of this dashboard faile\
d to load",`Check the connection, and that ${t.split("?")[0]} was published along with this page.`,{reload:!0})}function ro(){return new ut("The data is newer t\
han this page","A run was published since the page was loaded. If reloading doesn't help, the host is still serving files of both builds, which on GitHub Pages \
lasts up to ten minutes.",{reload:!0})}function $t(t){return new ut(`${t} is not in this dashboard`,"It may have been renamed, or be newer than this page.",{reload:!0})}
function Vt(t,e="h2"){t instanceof ut||reportError(t);let n=t instanceof ut?t:new ut("This view has a fault",String(t));return u("div",{class:"notice",role:"ale\
rt"},u(e,{},n.message),u("p",{},n.advice),u("p",{class:"actions"},n.reload&&H("Reload",()=>location.reload()),u("a",{href:"#overview"},"Overview")))}var so,wn=new Map,io=new WeakMap;window.benchtrailData=(t,e)=>{document.currentScript&&io.set(document.currentScript,{version:t,data:e})};function x(){return so}
async function ao(){let t=U("site-index").getAttribute("href")??"";await Gt(t,e=>so=os(co(e,t).data))}function os(t){let{timelines:e,commits:n}=t;for(let o of e)
o.benchmarks.forEach((r,s)=>Object.assign(r,{timeline:o,position:s,changes:[]}));for(let{timeline:o,changes:r}of n.flatMap(s=>s.findings)){let{benchmarks:s}=e[o];
for(let i of r)s[i.benchmark].changes.push(i)}return t}function Ee(t){let e=new Map(Object.entries(x().aliases)),[n]=t.split("[");return e.get(t)??(e.get(n)??n)+
t.slice(n.length)}function rs(t){return new Promise((e,n)=>{let o=u("script",{src:t});o.addEventListener("load",()=>e(o)),o.addEventListener("error",()=>n(bn(t))),
document.head.append(o)})}function Gt(t,e){let n=wn.get(t)??rs(t).then(e);return wn.set(t,n),n.catch(()=>wn.delete(t)),n}function co(t,e){let n=io.get(t);if(!n)
throw bn(e);return n}function lo(t){return Gt(t,e=>{let{version:n,data:o}=co(e,t);if(!t.endsWith(`?v=${n}`))throw ro();return o})}async function Kt(t,e){let n=t.
findLast(({first:o})=>o<=e);return n&&(await lo(n.file))[e-n.first]}async function Mt(t){return Object.assign(t,await lo(t.file))}function Nt(t,e,n=x().timelines){
let o=n.filter(s=>t===null||s.suite===t),r=o.find(s=>s.machine===e)??(e?void 0:o[0]);if(!r)throw $t([t,e].filter(Boolean).join(" · ")||"A run");return r}function Ae(t,e){
return["suite","machine"].every(o=>!t.get(o)||t.get(o)===e[o])}function ft(){return x().timelines.flatMap(t=>t.benchmarks)}function J(t,e){if(!e)return-1;let n=t.
findIndex(r=>r.key===e||r.tags?.some(({name:s})=>s===e));if(n>=0)return n;let o=e.toLowerCase();return t.findIndex(r=>r.commit.startsWith(o)&&!r.key.includes("~"))}
function qt(t,e){return t?.findLast(n=>n.run<=e)}var vn=matchMedia("(prefers-color-scheme: dark)");function uo(){U("theme").addEventListener("click",yn),vn.addEventListener("change",ct)}function yn(){let{dataset:t}=document.
documentElement,e=t.theme?t.theme==="dark":vn.matches;t.theme=e?"light":"dark";try{localStorage.setItem("benchtrail-theme",t.theme)}catch{}ct()}var mo=new Map;function N(t){
let e=`${document.documentElement.dataset.theme} ${vn.matches} ${t}`,n=mo.get(e);if(!n){let o=document.head.appendChild(u("meta",{style:`color: var(--${t})`}));
mo.set(e,n=getComputedStyle(o).color),o.remove()}return n}var ss={"/":po,"?":()=>U("keys").togglePopover(),o:()=>Z("#overview"),c:()=>Z("#changes"),d:()=>Z("#compare"),t:yn};function fo(t,e={}){let n=t.target instanceof
Element&&t.target.matches("input, select, textarea");if(n&&t.key==="Escape"&&U("main").focus({preventScroll:!0}),n||t.ctrlKey||t.metaKey||t.altKey||t.target instanceof
Element&&t.target.matches(".scrolls")&&t.key.startsWith("Arrow"))return;let r=e[t.key]??ss[t.key];r&&(t.preventDefault(),r())}function po(){let t=vt("search");if(t instanceof
HTMLInputElement)t.focus(),t.select();else if(S().view!=="overview"){let e=new MutationObserver(()=>{e.disconnect(),po()});e.observe(U("view"),{childList:!0}),Ct(),
history.pushState(null,"","#overview"),ct()}}function R(t){let[e,n]=[1/0,-1/0];for(let o of t)o<e&&(e=o),o>n&&(n=o);return[e,n]}function ge(t){return t.toSorted((e,n)=>e-n)[t.length>>1]??0}function Ce(t){return t.
length<5?t:t.map((e,n)=>{let o=Math.min(Math.max(n-2,0),t.length-5);return ge(t.slice(o,o+5))})}function Fe(t){return Math.exp(t.reduce((e,n)=>e+Math.log(n),0)/
t.length)}function E(t,e){let n=new Map;for(let o of t){let r=e(o),s=n.get(r);s?s.push(o):n.set(r,[o])}return n}function O(t,e){return t.map(o=>({item:o,score:e(
o)})).sort((o,r)=>r.score-o.score).map(({item:o})=>o)}function Q(t,e,n=null){return u("div",{class:"page-heading"},u("div",{},u("p",{class:"crumbs"},j(t)),u("h1",{},e)),n)}function P(t,e=null,n=null){return u("div",
{class:"heading"},u("h2",{},t),e&&u("p",{},e),n)}function Ie({suite:t,machine:e,label:n}){let o=x().timelines.length>1?{suite:t,machine:e}:{};return u("a",{href:xt(
"overview",o)},n)}function tt({commit:t,url:e}){let n=u("code",{},I(t));return e?u("a",{href:e},n):n}function Yt(t,e,{commit:n,url:o}){let r=/^(.+?)\/(?:pull\/\d+\/commits|commit)\/\w+$/.
exec(o)?.[1],s=[e,n].map(encodeURIComponent).join("...");return!r||e===n?null:u("a",{href:`${r}/compare/${s}`},t)}function C(t,e=null){return u("span",{class:"t\
ag",title:e},t)}function Zt({name:t,later:e}){return e?`${t} (on a later commit)`:t}function bt(t,e){let o=e.filter(([,r])=>r).map(([r,s])=>u("div",{},u("dt",{},
r),u("dd",{},s)));return u("dl",{class:t},o)}function et(t,...e){return u("div",{class:"notice"},u("h2",{},t),u("p",{},e))}function Ne(t,e,n){let o=u("details",
{open:e},u("summary",{class:"story"},t)),r=()=>o.open&&o.childElementCount===1&&o.append(...A(n()));return o.addEventListener("toggle",r),r(),o}var[ho,go]=[4,192],[bo,xn,wo,vo]=[12,43,2,47],is=2,as=8,cs=.1,ls={regression:"m0-3.6l3.6 3.6-3.6 3.6-3.6-3.6z",improvement:"m-3 0a3 3 0 1 0 0-.01z"};function pt(t,{
side:e=[],changes:n=[],lead:o,reference:r,ticks:s=[]}={}){let[i,a]=R([...t,...e].map(({run:w})=>w)),m=(t.length>0?t:e).map(({value:w})=>w),[l,f]=ms(m,r?.value),
c=w=>Math.round(10*(ho+go*(a>i?(w-i)/(a-i):.5)))/10,p=w=>{let y=xn-((w-l)/(f-l)||0)*(xn-bo);return Math.round(10*Math.min(Math.max(y,wo),vo))/10},d=w=>i<=w&&w<=
a,h=w=>Math.floor(c(t[w].run)/is),g=t.filter((w,y)=>!y||w.broken||y===t.length-1||h(y)<h(y+1)).map((w,y)=>`${y&&!w.broken?"L":"M"}${c(w.run)} ${p(w.value)}`),v=n.
filter(({run:w})=>d(w)).map(w=>{let{kind:y,shape:nt,run:b}=w,z=`M${c(b)} 5${ls[y]}`;return w!==o?[`${y} earlier`,z]:[`${y} ${nt}`,`M${c(b)} 9V48${z}`]}),M=t.at(
-1),k=[["reference",r&&`M${c(r.run)} ${p(r.value)}H${ho+go}`],["tick",s.map(w=>d(w)?`M${c(w)} 44v4`:"").join("")],["line",g.join("")],...v,...us(e.map(w=>[c(w.run),
p(w.value)])),["latest",M&&`M${c(M.run)} ${p(M.value)}h0`]];return q("svg",{class:"trend",viewBox:"0 0 200 48",preserveAspectRatio:"none","aria-hidden":"true"},
...k.filter(([,w])=>w).map(([w,y])=>q("path",{class:w,d:y})))}function ms(t,e){let n=Ce(t),o=t.map((f,c)=>Math.abs(f-n[c])),r=as*ge(o),s=t.map((f,c)=>o[c]<=r?f:
n[c]),[i,a]=R(e===void 0?s:[...s,e,...t.slice(-1)]),m=i/2+a/2,l=Math.max(a/2-i/2,cs/2*Math.abs(m))||1;return[m-l,m+l]}function us(t){let[e,n]=["",""];for(let[o,
r]of t){let s=r===wo?bo:r===vo?xn-4:r;e+=`M${o} ${s}h0`,s!==r&&(n+=`M${o} ${s}${r<s?"v-10m-3 3l3-3 3 3":"v8m-3-3l3 3 3-3"}`)}return[["beyond",n],["side",e],["ho\
llow",e]]}function G(t,e,n,o,r){let s=`shown ${t}`,i=H("",l,{class:"more"}),a=0;function m(f){let c=n.slice(a,f).map(o);return e.append(...c),a+=c.length,i.textContent=`S\
how more (${L(n.length-a,1)} left)`,i.hidden=a===n.length,c}function l(){let[f]=m(a+4*r);ue({[s]:a});let c=f.matches("a")?f:f.querySelector("a, summary")??e;c===
e&&e.setAttribute("tabindex","-1"),c.focus({preventScroll:!0})}return m(Math.max(r,yt(s)??0)),i}function st(t,e,n,o=100){let r=e.map(({title:l,style:f,sorted:c})=>u(
"th",{scope:"col",class:f,"aria-sort":c},l)),s=l=>u("tr",{},...e.map(({cell:f,style:c})=>u("td",{class:c},f(l)))),i=u("tbody"),a=G(t,i,n,s,o),m=u("table",{},u("\
thead",{},u("tr",{},r)),i);return u("div",{class:"panel"},kn(t,m),a)}function kn(t,e){return u("div",{class:"scrolls",role:"region","aria-label":t,tabindex:0},e)}var Sn="data.js",fs=500;function yo(){setTimeout(()=>ps().catch(()=>null),fs)}async function ps(){let{historyBytes:t,recorded:e}=x();if(!t||!location.protocol.startsWith(
"http"))return;let{ok:n,headers:o}=await fetch(Sn,{method:"HEAD",headers:{Range:"bytes=0-0"},cache:"no-store"}),r=o.get("Content-Range")?.split("/")[1]??o.get("\
Content-Length");if(!n||!r||Number(r)===t)return;let i=Object.values((await xo()).entries).flat().filter(l=>Math.floor(l.date/1e3)>e).length;if(!i)return;let a=`\
This dashboard lacks ${T(i,"newer run")} of ${Sn}. `,m=u("a",{href:"#stored"},"Show the runs as they are stored");U("view").before(u("p",{class:"panel banner",role:"\
status"},a,m))}function xo(){return Gt(Sn,()=>Reflect.get(window,"BENCHMARK_DATA"))}async function ko(){let t=Object.entries((await xo()).entries).map(([r,s])=>{
let i=u("div",{class:"cards"}),a=G(`stored ${r}`,i,ds(s),hs,48);return u("section",{},P(r,T(s.length,"run")),i,a)}),e="Nothing here is judged. For the full dash\
board, run benchtrail build. For github-action-benchmark's own page, delete index.html: its next run writes one.",n="Stored runs",o=u("p",{class:"footnote"},e);
return{title:n,content:[Q([],n),o,...t]}}function ds(t){let n=t.flatMap(o=>o.benches.map(r=>({...r,entry:o}))).filter(o=>Number.isFinite(o.value));return[...E(n,
({name:o,unit:r})=>`${o}\0${r}`).values()]}function hs(t){let{name:e,value:n,unit:o,entry:r}=t[t.length-1],s=j([I(r.commit.id),F(r.date/1e3)]);return u("div",{class:"\
card"},u("span",{class:"name"},e),u("span",{class:"value"},`${L(n)} ${o}`),pt(t.map((i,a)=>({run:a,value:i.value}))),u("span",{class:"last"},s))}var So=5e-4;function gs(t,e,n=0){if(!e)return[];let o=0;return e.steps.map((s,i)=>({run:t.sampledRuns[e.first+i],value:e.plain?s:Math.exp(So*(o+=s)),broken:e.breaks?.
includes(i)})).filter(({run:s})=>s>=n)}function be(t,e,n=0){let{timeline:o,samples:r,side:s=[],changes:i,lastRun:a}=t,m=gs(o,r,n),l=m.findIndex(({run:f})=>f>=a);
return pt(l<0?m:m.slice(0,l+1),{side:s.filter(({run:f})=>f>=n),changes:i.filter(f=>f===e||f.main),lead:e})}function Xt({sampledRuns:t},e){let[n,o]=[0,1].map(()=>new Float64Array(
t.length)),[r,s]=[1/0,-1];for(let{samples:a,better:m}of e){if(!a||a.plain||!m)continue;let{steps:l,breaks:f}=a;r=Math.min(r,a.first),s=Math.max(s,a.first+l.length-
1);for(let c=1;c<l.length;c++)f?.includes(c)||(n[a.first+c]+=m==="higher"?l[c]:-l[c],o[a.first+c]+=1)}let i=0;return t.slice(r,s+1).map((a,m)=>(i+=n[r+m]/(o[r+m]||
1),{run:a,value:Math.exp(So*i)}))}var bs=30;function Be(t){return x().commits.map(e=>{let n=e.findings.flatMap(({timeline:o,subject:r,changes:s})=>{let i=x().timelines[o],a=s.map(c=>({change:c,benchmark:i.
benchmarks[c.benchmark]})).filter(c=>t(c,e));if(a.length===0)return[];let{short:m,shortFamily:l}=a[0].benchmark,f=a.length<s.length?`${a.length} of ${l}`:r;return[
{timeline:i,members:a,subject:a.length>1?f:m}]});return{at:e,findings:O(n,_e),breaks:[]}})}function _e(t){return t?.members[0].change.severity??-1}function je(t){
return O(t,({findings:e})=>_e(e[0]))}function De({shape:t,byEnvironment:e,advisory:n,kind:o}){return t==="unconfirmed"?t:e?"environment":n?"advisory":o}function Jt({
undone:t,note:e}){return!!t||e!==void 0}function dt(t,e=t.effect,n=Jt(t)){return u("span",{class:`effect ${t.kind} ${t.shape}${n?" past":""}`},e)}function Tn({shape:t,
undone:e,note:n,advisory:o,doubtful:r,byEnvironment:s,environment:i=[]}){return[t!=="step"&&C(t),e&&C("undone"),n!==void 0&&C(n?`acknowledged: ${n}`:"acknowledg\
ed"),o&&C("advisory"),r&&C("doubtful"),...s?[C("environment")]:i.map(a=>C(a))]}function we({suspects:t,why:e=[]}){return[t&&u("small",{class:"suspects"},t),...e.
map(n=>u("small",{class:"why"},n))]}function On({before:t,after:e}){return u("span",{class:"levels"},`${t} → ${e}`)}function $n({change:t,benchmark:e}){return V(
e,{metric:t.metric,run:t.runKey})}function Ln({range:[t,e],byEnvironment:n},{url:o}){return n?null:Yt("files changed",t,{commit:e,url:o})}function ze({at:t,findings:e},n){
let o=xt("changes",{commit:t.commit.slice(0,12)}),r=e[0]?.members[0].change,s=t.environment??(t.subject||I(t.commit)),a=new Set(e.flatMap(({members:f})=>f.map(({
change:c})=>c.suspects))).size===1&&r?.suspects,m=t.environment?[u("span",{},"First measured with ",tt(t)),F(t.time)]:[tt(t),F(t.time),t.author,r&&Ln(r,t)],l=[u(
"a",{class:"subject",href:o,title:s},s),u("p",{},j(m)),a&&u("p",{},a)];return u("li",{class:a?"news shared":"news"},u("div",{class:"commit"},l),u("div",{},n))}function ve(t,{
where:e},n,o=[]){let r=!t.includes(e)&&u("small",{},e);return u("span",{class:"what"},u("span",{},t),n,r,o)}function Mn({subject:t,timeline:e,members:n}){let[{change:o,
benchmark:r}]=n,s=n.every(c=>c.change.effect===o.effect),i=n.filter(c=>c.change.undone).length,a=n.filter(c=>c.change.note!==void 0).length,l=[n.length>1&&u("sm\
all",{},`${s?"such as":"most in"} ${r.variant||r.short}`),...Tn({...o,undone:i===n.length,note:a===n.length?o.note:void 0}),i>0&&i<n.length&&C(`${i} undone`),a>
0&&a<n.length&&C(`${a} acknowledged`),n.every(c=>c.benchmark.retired)&&C("retired")],f=n.every(c=>Jt(c.change));return[dt(o,o.effect,f),ve(t,e,l,we(o)),On(o)]}function $o(t){
let[e]=t.members,{change:n,benchmark:o}=e,r=n.previousRun-bs,s=o.timeline.sampledRuns.findLast(a=>a<=r),i=n.metric?u("span",{class:"trend"}):be(o,n,s);return u(
"a",{class:"story",href:$n(e)},Mn(t),i)}function Rn(t){let{members:e,timeline:n}=t,[{change:o,benchmark:r}]=e;if(e.length===1)return u("a",{class:"story",href:$n(
e[0])},Mn(t));let s=`open ${$n(e[0])} ${o.effect}`,i=Ne(Mn(t),!!yt(s),()=>{let a=ot(r,{base:o.range[0].slice(0,12),head:o.runKey});return[...e.map(l=>{let f={timeline:{
...n,where:""},members:[l]};return Rn({...f,subject:l.benchmark.short})}),u("a",{class:"story onward",href:a},"The whole family →")]});return i.addEventListener(
"toggle",()=>i.isConnected&&ue({[s]:i.open})),i}var Pe="lately";function it(t){return x().ranges.find(({key:e})=>e===t.get("range"))}function X({rangeStarts:t},e){return e&&Object.hasOwn(t,e)?t[e]:-1}function Ue(){
let{ranges:t}=x(),e=t.map(({key:r,label:s})=>[r,s]),n=it(S().state)?.key??"",o=r=>B({range:r||null});return t.length>0&&pe("Time range",[["","All time"],...e],n,
o)}function He({flops:t=0,bytes:e=0,peakFlops:n=1/0,peakBandwidth:o=1/0}={}){return{computing:t/n,moving:e/o}}function ye(t){return/^u?int/.test(t?.dtype??"")?"OP/\
s":"FLOP/s"}function Qt(t){let{computing:e,moving:n}=He(t),o=ye(t),r=[{name:"flops",label:`T${o}`,unit:o,amount:t?.flops??0},{name:"bandwidth",label:"GB/s",unit:"\
B/s",amount:t?.bytes??0}];return[...n>e&&e>0?r.reverse():r,{name:"peak",label:"Share of peak",unit:"%",amount:100*Math.max(e,n)},{name:"rate",label:"Rate",unit:"\
calls/s",amount:1}].filter(({amount:s})=>s>0&&s<1/0)}function te(t,e){return Qt(t).find(n=>n.name===e)}function We(t){let e=t.filter(({work:o,unit:r})=>o&&r==="\
s"),n=Qt(O(e,({work:o})=>o?.bytes??0)[0]?.work);return n.length>1?n[0].name:void 0}function Ve(t,{name:e}){return/^T(FL)?OP\/s$|^GB\/s$/.test(t)?e:e&&e!==t?`${t}\
 (${e})`:t}function Ge(t){return{mean:Fe(t),won:t.filter(e=>e>1).length,lost:t.filter(e=>e<1).length}}function Ke(t){let n=t.flatMap(o=>o.speedups??[]).filter(({value:o})=>o>
0);return[...E(n,({rival:o})=>o)].map(([o,r])=>({rival:o,...Ge(r.map(({value:s})=>s))}))}function qe({name:t,rival:e}){return e?`Speed-up over ${e}`:lt(t.replace(
/^(wall|launch|kernel)$/,"$1 time"))}var ws=.05,En=100,Ye=new Map;Ye.set("regressed",({changes:t})=>t.some(e=>Mo(e,"regression"))).set("improved",({changes:t,lead:e})=>e?.kind==="improvement"&&t.some(
n=>Mo(n,"improvement"))).set("unconfirmed",({changes:t})=>t.some(({shape:e})=>e==="unconfirmed")).set("failing",({benchmark:t})=>t.failure).set("steady",({benchmark:t,
changes:e})=>e.length===0&&!t.failure).set("noisy",({benchmark:t})=>t.labels||(t.noise??0)>=ws).set("doubtful",({benchmark:t})=>t.doubts);var To=new Map([["wors\
t",t=>O(t,ee)],["best",t=>O(t,e=>-ee(e))],["recent",t=>O(O(t,ee),ys)],["noise",t=>O(t,({benchmark:e})=>e.noise??0)],["name",t=>t.toSorted((e,n)=>Pt(e.benchmark.
name,n.benchmark.name))]]);function Mo(t,e){return t.stands&&t.kind===e&&t.shape!=="unconfirmed"}function Oo(t){let[e,n]=[zt(t.get("q")),Ye.get(t.get("status")??
"")],o=it(t)?.key;return x().timelines.filter(r=>Ae(t,r)).flatMap(r=>{let s=X(r,o);return r.benchmarks.filter(i=>(i.lastRun>s||i.failure)&&e(i.name,r.label)).map(
i=>vs(i,s))}).filter(r=>!n||n(r))}function vs(t,e){let n=t.changes.filter(r=>r.run>e&&!r.remark),o=n.filter(r=>r.stands);return{benchmark:t,since:e,changes:n,lead:O(
o,r=>r.severity)[0]}}function xe({benchmark:t,lead:e}){return t.failure?En:e?.severity??0}function ee(t){return t.lead?.kind==="improvement"&&!t.benchmark.failure?
-xe(t):xe(t)}function ys({changes:t}){return R([0,...t.map(({time:e})=>e)])[1]}var xs=24,Lo=48,ks=30,Ss=12;function Ro(t){let n=[...E(t,({benchmark:o})=>o.timeline)].map(([o,r])=>{let s=E(o.benchmarks,({family:l})=>l),i=({family:l})=>s.get(
l)??[],m=[...E(O(r,l=>Math.max(0,ee(l))),({benchmark:l})=>i(l).length>1?l.family:`${l.home}/`)].map(([l,f])=>{let c=i(f[0].benchmark),p=c.length>1;return{name:l,
isFamily:p,members:f,rate:p?We(c):void 0}});return O(m,l=>xe(An(l)))});return O(n,([o])=>Math.max(0,ee(An(o))))}function An({members:t}){return O(t,xe)[0]}function Eo(t,e){
let n=e<=xs,o=u("div",{class:"cards decks"}),s=G("timelines",o,t,i=>$s(i,n),Ss);return u("div",{class:n&&"few"},o,s)}function $s(t,e){let{timeline:n}=t[0].members[0].
benchmark,o=`${T(n.runCount,"run")} to ${F(n.newest.time)}`,r=P(n.label,o);if(t.length===1&&!t[0].isFamily){let m=`--cards: ${t[0].members.length}`,l=u("section",
{class:"deck cluster",style:m},r);return l.append(Ao(l,t[0])),l}let s=u("div",{class:"groups"}),i=m=>Ms(m,e),a=G(`rows ${n.file}`,s,t,i,ks);return u("section",{
class:"deck"},r,u("div",{class:"panel"},s,a))}function Ao(t,{name:e,isFamily:n,rate:o,members:r}){let s=a=>{let{benchmark:m}=a,l=n&&m.variant||m.short;return Fo(
a,l,o??We([m]))},i=`cards ${r[0].benchmark.timeline.file} ${e}`;return G(i,t,r,s,Lo)}function Ms(t,e){let{benchmark:n}=t.members[0],o=e?"closed":"open",r=()=>S().
state.getAll(o),s=Ne(Ts(t),r().includes(t.name)!==e,()=>{let i=u("div",{class:"cards"});i.append(Ao(i,t));let a=u("a",{href:ot(n)},"Sweep and heat map →");return[
i,t.isFamily&&u("p",{class:"onward"},a)]});return s.firstElementChild?.addEventListener("click",()=>{let i=r().filter(a=>a!==t.name);Qn({[o]:s.open===e?[...i,t.
name]:i})}),s}function Ts(t){let{members:e,isFamily:n}=t,{benchmark:o,lead:r,since:s}=An(t),{timeline:i,shortFamily:a,home:m,failure:l}=o,f=e.map(k=>k.benchmark),
c=n?a:m||"Other benchmarks",p=[T(e.length,"benchmark"),n&&m],d=e.filter(k=>l?k.benchmark.failure:k.lead?.kind===r?.kind),h=n&&o.variant||o.short,g=d.length>1?` \
and ${L(d.length-1,1)} more`:"",v=l?ne():r&&dt(r),M=Ke(f).map(({rival:k,mean:w})=>C(`${$(w,"×",2)} ${k}`));return[u("span",{class:"what"},u("strong",{},At(c)),
u("small",{},j(p)),M),v?u("span",{class:"worst"},v,!l&&r?.shape==="unconfirmed"&&C("unconfirmed"),u("small",{},h+g)):u("span",{class:"worst muted"},"No change s\
tands"),v?be(o,r,s):Os(i,f,s)]}function Os(t,e,n){let o=Xt(t,e).filter(({run:s})=>s>=n),r=e[0].better==="higher"?1:-1;return pt(o.map(({run:s,value:i})=>({run:s,
value:i**r})))}function Co(t){let e=o=>{let{benchmark:r}=o,s=r.timeline.benchmarks.filter(a=>a.family===r.family),i=Fo(o,r.short,We(s));return i.prepend(u("span",
{class:"context"},r.timeline.where)),i},n=u("div",{class:"cards"});return n.append(G("ranked",n,t,e,Lo)),n}function Fo({benchmark:t,lead:e,changes:n,since:o},r,s){
let{name:i,value:a,unit:m,work:l,doubts:f,retired:c,labels:p=[],timeline:d}=t,h=e??O(n,({run:w})=>w).at(0),g=h&&(Jt(h)||h.run<=X(d,Pe)),v=te(l,s),M=v&&a&&!f&&$(
v.amount/a,v.unit,3),k=[a===void 0?"–":$(a,m,3),M?u("small",{},M):null,f&&C("doubtful",f.join("; ")),c&&C("retired"),p.length>0&&C(p[0])];return u("a",{class:g?
"card settled":"card",href:V(t),title:i},u("span",{class:"name"},At(r)),u("span",{class:"value"},k),be(t,h,o),u("span",{class:"last"},Ls(t,h)))}function Ls({failure:t,
noise:e,runCount:n},o){if(t)return[ne(),` since ${F(t.since.time)}`];if(o){let r=o.undone?"undone":o.shape==="unconfirmed"&&o.shape;return[dt(o),` ${r||F(o.time)}`]}
return e!==void 0?[`no change · noise ±${mt(e)}`]:[n?T(n,"run"):"side runs only"]}function ne(){return u("span",{class:"effect failure"},"fails")}var Se=8,oe={l:56,r:30,t:16,b:42},Cn=1e3,Rs=300,ke=document.createElement("div"),ht=document.createElement("div"),Tt;async function re(t,e){Tt=e,me(ht,{class:"t\
ooltip",hidden:!0}),me(ke,{role:"img","aria-label":e.label});let n=Cs(e);if(!("Plotly"in window)){t.append(n);try{await Gt(x().plotly,()=>null)}catch(a){t.append(
Vt(a));return}if(e!==Tt||!t.isConnected)return}t.replaceChildren(ke,ht);let o=!("on"in ke),r={width:t.clientWidth,height:t.clientHeight},s={displayModeBar:!1,doubleClick:!1},
i=Plotly.react(ke,e.traces,{...Fs(),...e.layout,...r},{...s,showTips:!1});o&&Es(await i)}function Es(t){t.on("plotly_hover",({points:n,event:o})=>As(Number(n[0].
customdata),o)),t.on("plotly_unhover",()=>ht.hidden=!0);let e=0;t.on("plotly_click",({points:n})=>{let o=Tt,r=()=>o===Tt&&o?.choose(Number(n[0].customdata));clearTimeout(
e),o?.zoomed?e=setTimeout(r,Rs):r()}),t.on("plotly_doubleclick",()=>{let n=Tt;n?.zoomed&&(Tt=void 0,n.zoom?.(null))}),t.on("plotly_relayout",({"xaxis.range[0]":n,
"xaxis.range[1]":o})=>{n!==void 0&&o!==void 0&&Tt?.zoom?.([n,o])}),addEventListener("resize",()=>{let[n,{width:o,height:r}]=[t.parentElement,t.layout],s=n?.clientWidth===
o&&n?.clientHeight===r;t.isConnected&&!s&&ct()})}function As(t,e){let o=ke.getBoundingClientRect();ht.replaceChildren(...A(Tt?.describe(t)??[])),ht.hidden=!1;let[
r,s]=[e.clientX-o.left,e.clientY-o.top],i=r>o.width/2?r-ht.offsetWidth-16:r+16;ht.style.left=`${Math.max(0,Math.min(i,o.width-ht.offsetWidth))}px`,ht.style.top=
`${Math.max(0,Math.min(s+16,o.height-ht.offsetHeight))}px`}function Cs({preview:t,label:e}){let[n,o]=[0,1].map(a=>{let[m,l]=R(t.map(f=>f[a]));return t.map(f=>l>
m?(f[a]-m)/(l-m):.5)}),r=n.map((a,m)=>[a,1-o[m]].map(l=>Math.round(l*Cn))),s={viewBox:`0 0 ${Cn} ${Cn}`,preserveAspectRatio:"none"},i=q("polyline",{points:r.join(
" ")});return q("svg",{class:"preview",role:"img","aria-label":e,...s},i)}function Fs(){return{font:{family:getComputedStyle(document.body).fontFamily,size:11,color:N(
"muted")},paper_bgcolor:"transparent",plot_bgcolor:"transparent",margin:oe,showlegend:!1,hoverdistance:-1}}function Bt(t){return{gridcolor:N("grid"),zeroline:!1,
automargin:!0,fixedrange:!0,...t}}function se(t,e,n){let o=Ot(D(t,44)+(e?` · ${e} is better`:""));return Bt({title:{text:o,standoff:10},type:n?"log":"linear",tickformat:"\
,",ticks:"outside",tickcolor:"transparent"})}function Ze(){return{type:"line",xref:"paper",x0:0,x1:1,y0:1,y1:1,line:{color:N("ink"),width:1,dash:"dash"},opacity:.6}}
function Ot(t){return t.replace(/[&<>]/g,e=>`&#${e.charCodeAt(0)};`)}function Io(t){return N(`series-${t%Se}`)}var Fn={regression:"◆◇",improvement:"●○"},_o=2,jo=15,Do=6.2,$e=6,No=44,Bo=20;function zo({series:t}){return(t.changes??[]).map(e=>{let{run:n,kind:o,shape:r,
effect:s}=e,i=r!=="unconfirmed";return{run:n,change:e,text:r==="step"?s:`${s} (${r})`,glyph:Fn[o][i?0:1],colour:N(Jt(e)?"muted":o),dash:i?"solid":"dash"}})}function Po({
series:t,overlay:e,pen:n}){return(t.breaks??[]).map(({run:o,text:r})=>{let s=`Break: ${r.replace(/ .* → /," → ")}`,i=e?n.colour:N("ink");return{run:o,text:`\
Break: ${r}`,short:s,colour:i,dash:"dash"}})}function Uo({timeline:t}){return t.runs.flatMap(({tags:e},n)=>{if(!e)return[];let[o,r]=[e.map(Zt).join(", "),e[e.length-
1].name];return[{run:n,text:o,short:r,glyph:"⚑",colour:N("muted"),dash:"solid"}]})}function Ho({timeline:t}){return t.environmentChanges.map(({run:e,text:n})=>({
run:e,text:n,colour:N("muted"),dash:"dot"}))}function Wo(t,e){return[zo,Po,Uo,Ho].flatMap(o=>o(t)).filter(o=>o.run===e)}function Vo({axis:t,own:e,lines:n},o){let r=(d,h=e)=>d(
h).map(g=>({...g,slot:t.slotOf(h,g.run)})).filter(({slot:g})=>t.shows(g)),s=[r(Uo).reverse(),r(Ho)],i=[...r(zo).reverse(),...n.flatMap(d=>r(Po,d)),...s[0].slice(
0,Bo),...s[1].length>Bo?[]:s[1]],a=Math.min(No,Math.floor(o/2/Do)+4),[m,l]=t.range(),f=Is(o-oe.l-oe.r),c=[],p=[];for(let{slot:d,text:h,short:g=h,glyph:v,colour:M,
dash:k}of i){let w=t.x(d),y={color:M,dash:k,width:1},nt={x0:w,x1:w,y0:0,y1:1,opacity:.7};c.push({type:"line",layer:"above",yref:"paper",line:y,...nt});let b=A([
v,h.length>a?D(g,No):h]),z=f((t.position(d)-m)/(l-m),b.join(" ").length);z&&(z.xanchor==="right"&&b.reverse(),p.push({x:w,text:Ot(b.join(" ")),font:{color:M},...z}))}
return{shapes:c,annotations:p,margin:{...oe,t:8+_o*jo}}}function Is(t){let e=Array.from({length:_o},()=>[]);return(n,o)=>{let[r,s]=[n*t,Do*o+8],i=r-$e+s<=t+oe.r||
n<.5,a=i?r-$e:r+$e-s,m=e.findIndex(l=>l.every(([f,c])=>c<a||a+s<f));return m<0?null:(e[m].push([a,a+s]),{xanchor:i?"left":"right",xshift:i?-$e:$e,yref:"paper",y:1,
yanchor:"bottom",yshift:m*jo,showarrow:!1})}}var Ns="90d",Bs=1.005,_s=4;function Go(t,e,n){let o=E(e,({timeline:f})=>f),r=t.map(({benchmark:f})=>f),s=[...E(r,({timeline:f})=>f)].map(([f,c])=>{let p=(o.get(
f)??[]).filter(({members:d})=>De(d[0].change)==="regression");return{timeline:f,own:c,regressions:p}}),i=O(s,({timeline:f,regressions:c})=>x().recorded>f.overdue?
En:R([0,...c.map(_e)])[1]),a=u("ul"),l=G("summary",a,i,({timeline:f,own:c,regressions:p})=>js(f,c,p.length,n),_s);return u("section",{id:"summary",class:"panel",
"aria-label":"Summary"},a,l)}function js(t,e,n,o){let r=it(o),s=e.filter(({unit:y})=>/(^|\/)s$/.test(y)),i=Xt(t,s.length>0?s:e),a=r??x().ranges.find(({key:y})=>y===
Ns),m=i.find(({run:y})=>y===X(t,a?.key)),l=i.filter(({run:y})=>y>=X(t,r?.key)),[f,c]=[m??l[0],l[l.length-1]],p=m&&a?a.then:"at the first run",d=s.length>0?["fas\
ter","slower","fast"]:["better","worse","good"],h=f!==c&&Ds(c.value/f.value,d,p),g=`${n?T(n,"regression"):"no regression"} ${n>1?"stand":"stands"}`,v=e.filter(({
failure:y})=>y).length,M=[...h||[l.length>0?"One run so far":"No trend to show"],`; ${g}`,v>0&&`; ${T(v,"benchmark")} ${v>1?"fail":"fails"}`],k=x().ranges.flatMap(
({key:y,tag:nt})=>nt?[X(t,y)]:[]),w=`Geometric mean, up is ${d[0]}`;return u("li",{},u("div",{},u("h2",{},t.label),zs(t)),u("div",{},u("p",{class:"sentence"},M),
Ps(t,e,o)),l.length>1&&u("figure",{},pt(l,{reference:f,ticks:k}),u("figcaption",{},w)))}function Ds(t,[e,n,o],r){let s=Math.max(t,1/t);if(s<Bs)return[u("strong",
{},`As ${o}`),` as ${r}`];let i=`${eo(s)} ${t>1?e:n}`;return[u("strong",{class:t>1?"improvement":"regression"},i),` than ${r}`]}function zs({newest:t,recorded:e,
overdue:n}){let o=Math.max(Date.now()/1e3,x().recorded)>n,r=["Newest run ",tt(t),` on ${F(e)}`],s=o&&u("span",{class:"tag warning"},"stopped reporting");return u(
"p",{class:"muted"},r," ",s)}function Ps(t,e,n){let o=e.filter(({retired:l})=>!l),r=it(n),s=r?.tag&&X(t,r.key)>=0?r.key:null,i=(l,f)=>u("a",{href:Dt("compare",t,
{show:l,base:s,q:n.get("q")})},f),a=Ke(o).slice(0,3).map(({rival:l,mean:f,won:c,lost:p})=>i("speedups",`${$(f,"×",2)} ${l} (${c} won, ${p} lost)`)),m=o.some(({
work:l})=>l?.flops&&l.bytes)&&i("roofline","Roofline");return u("p",{class:"muted"},j([s&&i(null,`Compare with ${s}`),...a,m]))}var Us=4,Hs=3,Ws=4,Vs=6,Lt=[];async function Ko(t){let e=u("h1",{class:"unseen"},"Overview");if(x().timelines.length===0)return{title:"",content:[e,Gs()]};let n=u(
"div",{id:"overview"}),o=u("p",{id:"count",class:"count",role:"status"}),r=()=>{n.replaceChildren(...A(qs(S().state))),o.textContent=T(Lt.length,"benchmark")};r();
let s=Ht("Search benchmarks",()=>{r(),scrollTo(0,0)});s.addEventListener("keydown",({key:a})=>{a==="Enter"&&Lt[0]&&Z(V(Lt[0]))});let i=u("div",{class:"toolbar s\
ticky",role:"search"},s,Ks(t),o);return{title:"",content:[e,i,n]}}function Gs(){return et("No runs yet","Measure with ",u("code",{},"benchtrail run"),", or add \
a tool's results with ",u("code",{},"benchtrail record FILE"),". The first run gives each benchmark a point, and later ones a trend.")}function Ks(t){let e=ft(),
n=e.filter(i=>i.retired).length,o=e.some(({failure:i})=>i),r=[...Ye.keys()].filter(i=>i!=="failing"||o).map(i=>[i,lt(i)]),s=u("input",{id:"retired",type:"checkb\
ox",checked:t.has("retired")});return s.addEventListener("change",()=>he("retired")),[Ut("suite"),Ut("machine"),Ue(),St("Status","status",[["","Any status"],...r]),
St("Order","sort",[["","By family"],["worst","Worst first"],["best","Best first"],["recent","Latest change first"],["noise","Noisiest first"],["name","By name"]]),
n>0&&u("label",{class:"check"},s,`Show ${L(n,1)} retired`)]}function qs(t){let e=Oo(t),n=e.filter(({benchmark:f})=>t.has("retired")||!f.retired),o=To.get(t.get(
"sort")??"")?.(n),r=o?[]:Ro(n);if(Lt=(o??r.flat().flatMap(({members:f})=>f)).map(({benchmark:f})=>f),n.length===0)return[Ys(e.length)];let i=new Set(Lt),a=it(t)?.
key??Pe,m=Be(({change:f,benchmark:c})=>!!f.stands&&i.has(c)&&f.run>X(c.timeline,a)).filter(({findings:f})=>f.length>0),l=m.flatMap(f=>f.findings);return[Go(e,l,
t),Zs(Lt),Xs(je(m),l,t),o?Co(o):Eo(r,n.length)]}function Ys(t){let e=u("a",{href:at({retired:"1"})},`Show ${t} retired that match. `);return et("No benchmark ma\
tches","Every word must occur in the name, suite or machine. ",t>0&&e,u("a",{href:"#overview"},"Clear the filters"))}function Zs(t){let e=t.flatMap(i=>i.failure?
[{each:i,...i.failure}]:[]),n=({each:i,reason:a,since:m})=>{let l=[u("small",{class:"why"},a)],f=`since ${I(m.commit)} · ${F(m.time)}`,c=[ne(),ve(i.short,i.timeline,
[],l),u("span",{class:"levels"},f)];return u("li",{},u("a",{class:"story",href:V(i)},c))},o=u("ul"),r=G("failures",o,e,n,Ws),s=u("div",{class:"panel stories"},o,
r);return e.length>0&&u("section",{id:"failures"},P("Failing"),s)}function Xs(t,e,n){let o=Object.fromEntries(["q","suite","machine","range"].map(c=>[c,n.get(c)])),
r=(c,p,d={})=>u("a",{href:xt("changes",{...o,...p}),...d},c),s={show:"standing",sort:"worst"},i=E(e,({members:c})=>String(De(c[0].change))),a=["regression","unc\
onfirmed","improvement","environment","advisory"].map(c=>{let p=i.get(c)?.length;if(!p)return null;if(c in Fn)return r(T(p,c),s,{class:`effect ${c}`});let d=`${p}\
 ${c==="environment"?"from the environment":c}`;return r(d,c==="unconfirmed"?{show:c}:s)}),m=t.slice(0,Us).map(c=>{let p=c.findings.slice(0,Hs).map(g=>u("li",{},
$o(g))),d=c.findings.length-p.length,h={commit:c.at.commit.slice(0,12),show:"standing"};return ze(c,[u("ul",{},p),d>0&&r(`${d} more here →`,h,{class:"rest"})])}),
l=it(n),f=l?`Changed ${l.tag?`since ${l.key}`:`in the ${l.label.toLowerCase()}`}`:"Changed lately";return u("section",{id:"lately",class:"lately"},u("div",{class:"\
heading"},u("h2",{},f),u("p",{id:"tally"},a),r("All changes →",{})),m.length>0?u("ol",{class:"panel"},m):u("p",{class:"panel calm"},Js(n)),t.length>m.length&&
r("More changes that still stand →",s,{class:"rest"}))}function Js(t){let[,e]=R(x().timelines.map(({runCount:o})=>o));return e===1?"This is the first run. Tre\
nds and changes appear as more commits are measured.":e<Vs?"No change so far. It takes a few more runs to tell a change from noise.":["q","suite","machine","ran\
ge","status"].some(o=>t.get(o))?"No recent change fits these filters.":"Nothing changed lately that still stands."}function In(t,e){let n=Lt.includes(t)?Lt:ft(),
o=n[n.indexOf(t)+e];return o&&V(o)}var Xe={solid:"",dash:"6 3",dot:"2 3",dashdot:"6 2 2 2"},qo={circle:"m-3 0a3 3 0 1 0 0-.01z",square:"m-3-3h6v6h-6z",diamond:"m0-4l4 4-4 4-4-4z","triangle-up":"m\
0-4l4 7h-8z","triangle-down":"m0 4l4-7h-8z",cross:"m-1-4h2v3h3v2h-3v3h-2v-3h-3v-2h3z",hourglass:"m-3-3h6l-6 6h6z",bowtie:"m-3-3v6l6-6v6z"};function gt(t,e){let[
n,o]=[Object.keys(Xe),Object.keys(qo)];return{colour:Io(t),dash:n[e%n.length],symbol:o[(t+Math.floor(t/Se))%o.length]}}function Rt({colour:t,dash:e,symbol:n}){return q(
"svg",{class:"swatch",viewBox:"0 0 28 10","aria-hidden":"true"},q("path",{d:"M0 5h28",stroke:t,"stroke-dasharray":Xe[e]||null}),q("path",{d:`M14 5${qo[n]}`,fill:t}))}
function ie(t){return u("ul",{class:"legend"},...t.map(e=>e&&u("li",{},e)))}var Qs=2,Nn=4,Je=class{constructor(e,n){this.byDate=n.get("x")==="date",this.runs=e.map(a=>a.timeline.runs).reduce(ti),this.byDate&&(this.runs=this.runs.toSorted(
(a,m)=>a.time-m.time)),this.slots=new Map(this.runs.map((a,m)=>[a.key,m]));let o=e.flatMap(a=>a.series.points.map(m=>this.slotOf(a,m.run)));this.whole=o.length?
R(o):[0,0];let[r,s]=["from","to"].map(a=>J(this.runs,n.get(a))),i=[r<0?this.whole[0]:r,s<0?this.whole[1]:s];this.first=Math.min(...i),this.last=Math.max(...i),this.
zoomed=r>=0||s>=0}slotOf(e,n){return this.slots.get(e.timeline.runs[n].key)??0}shows(e){return this.first<=e&&e<=this.last}position(e){return this.byDate?this.runs[e].
time:e}plotted(e){return this.byDate?fe(e):e}x(e){return this.plotted(this.position(e))}shownSlots(){return Array.from({length:this.last-this.first+1},(e,n)=>this.
first+n)}range(){let[e,n]=R(this.shownSlots().map(r=>this.position(r))),o=(n-e)/60||(this.byDate?3600:1);return[e-o,n+o]}layout(e){let n=Math.ceil((this.last-this.
first+1)/Math.max(2,Math.floor(e/100))),o=this.shownSlots().filter(i=>(this.last-i)%n===0),r=o.map(i=>F(this.runs[i].time)),s=o.map((i,a)=>{let m=Ot(I(this.runs[i].
commit));return r[a]===r[a-1]?m:`${m}<br>${r[a]}`});return Bt({...this.byDate?{type:"date"}:{type:"linear",tickvals:o,ticktext:s},range:this.range().map(i=>this.
plotted(i)),fixedrange:!1,showgrid:!1,tickangle:0,ticks:"outside",tickcolor:N("border"),linecolor:N("border"),showspikes:!0,spikemode:"across",spikedash:"solid",
spikethickness:-2,spikecolor:N("faint")})}zoomToRange(e){if(!e)return this.zoomTo(this.whole[0],this.whole[1]);let[n,o]=e.map(s=>this.byDate?Date.parse(`${s}Z`.
replace(" ","T"))/1e3:Number(s)),r=this.runs.map((s,i)=>i).filter(s=>n<=this.position(s)&&this.position(s)<=o);return r.length<2?ct():this.zoomTo(r[0],r[r.length-
1])}zoomBy(e,n){let[o,r]=this.whole,s=Math.max(Nn,Math.round((this.last-this.first)/Qs**e)),i=this.shows(n)?n:(this.first+this.last)/2,a=Math.max(o,Math.min(Math.
round(i-s/2),r-s));this.zoomTo(a,a+s)}zoomTo(e,n){B(this.stateOf(e,n))}reaching(e){let n=Math.min(0,e-this.first)+Math.max(0,e-this.last);return n?this.stateOf(
this.first+n,this.last+n):{}}stateOf(e,n){return{from:e>this.whole[0]?this.runs[e].key:null,to:n<this.whole[1]?this.runs[n].key:null}}};function ti(t,e){let n=new Set(
t.map(i=>i.key)),o=e.filter(i=>!n.has(i.key)),r=[],s=0;for(let i of t){for(;s<o.length&&o[s].time<i.time;)r.push(o[s++]);r.push(i)}return r.concat(o.slice(s))}function Yo({timeline:t,position:e,work:n},o){let[r,...s]=o.metrics.map(ei);if(!r)return[];let{works:i}=t.details[e],a=r.unit==="s"?Qt(n):[];return[r,...a.map(m=>ni(
r,m,i)),...s]}function ei(t){let e=[...Qe(t.points,!1),...Qe(t.side,!0)];return e.sort((n,o)=>n.run-o.run),{...t,label:qe(t),points:en(e,t.breaks)}}function Qe(t,e){
if(!t)return[];let n=t.first;return t.values.map((o,r)=>{let s=t.spread?.[r]??null,[i,a]=[t.low?.[r]??o,t.high?.[r]??o],m=i<a,l=m?i:o-(s??0),f=m?a:o+(s??0);return r&&
(n+=t.gaps?.[r-1]??1),{run:n,value:o,spread:s,low:l,high:f,repeated:m,side:e}})}function tn({side:t,low:e,high:n}){return!t&&e<n}function en(t,e=[]){let n=new Set(
e.map(r=>r.run)),o;for(let r of t)r.previous=n.has(r.run)?void 0:o,r.side||(o=r);return t}function Bn(t,e){return(qt(t,e)??t?.[0])?.work}function ni(t,{name:e,label:n,
unit:o},r){let s=m=>te(Bn(r,m),e)?.amount??0,i=t.points.flatMap(m=>{let l=s(m.run);if(!(m.value>0&&l))return[];let f=l/m.value,c=m.spread===null?null:f*m.spread/
m.value,p=m.repeated&&m.low>0,d=p?l/m.high:f-(c??0),h=p?l/m.low:f+(c??0);return[{...m,value:f,spread:c,low:d,high:h}]}),a=(m,l)=>s(m)>0&&s(m)===s(l);return{...t,
name:e,label:n,unit:o,main:!1,better:t.better&&(t.better==="lower"?"higher":"lower"),points:en(i,t.breaks),levels:t.levels?.filter(([m,l,f,c])=>f>0&&c>0&&a(m,l)).
map(([m,l,f,c])=>[m,l,s(m)/f,s(l)/c]),changes:t.changes?.filter(({previousRun:m,run:l})=>a(m,l))}}var oi=.01,ri=.04,[si,ii]=[3,.25],ai=30;function ci(t,e){let n=t.toSorted((m,l)=>m-l),o=Math.floor(oi*n.length),r=n.slice(o,n.length-o),[s,i]=R([...r,...e,...t.
slice(-1)]),a=(i-s)/2;return t.filter(m=>s-a<=m&&m<=i+a)}var nn=class{constructor(e,n){this.lines=e,this.own=e[0],this.series=this.own.series,this.axis=new Je(e,
n),this.points=e.map(a=>this.placed(a));let o=this.points.flat().map(a=>a.value);this.unit=Ft(ge(this.series.points.map(({value:a})=>a)),this.series.unit),this.
positive=o.every(a=>a>0),this.log=n.has("log")&&this.positive;let[r,s]=this.usualRange();this.outliers=o.filter(a=>a<r||a>s).length,this.range=this.rangeAround(
n.has("outliers")?R(o):[r,s]);let i=J(this.own.timeline.runs,n.get("run"));this.pinned=this.series.points.find(a=>a.run===i),this.current=this.pinned??this.series.
points.at(-1)}placed(e){let{axis:n}=this;return e.series.points.map(o=>({...o,slot:n.slotOf(e,o.run)})).filter(o=>n.shows(o.slot)).sort((o,r)=>n.position(o.slot)-
n.position(r.slot))}usualRange(){let e=this.points.flatMap(n=>{let o=n.filter(({side:l})=>!l).map(({value:l})=>l);if(o.length<5)return n.map(({value:l})=>l);let[
r,s]=R(Ce(o)),i=Math.max(Math.abs(r),Math.abs(s))||1/0,a=Math.max(si*(s-r),ii*i),m=n.filter(({value:l,side:f},c)=>{let p=f||c===n.length-1?Math.max(a,ai*i):a;return this.
log||r-p<=l&&l<=s+p});return ci(m.map(({value:l})=>l),[r,s])});return R(e)}rangeAround(e){if(e[0]>e[1])return[0,1];let[n,o]=e.map(m=>this.log?Math.log10(this.y(
m)):this.y(m)),r=(n+o)/2,s=ri*(this.log?Math.LOG10E:Math.abs(r)),i=.6*(Math.max(o-n,s)||1),a=n>=0&&!this.log?-i/30:-1/0;return[Math.max(r-i,a),r+i]}clamped(e){let[
n,o]=this.range.map(r=>(this.log?10**r:r)*this.unit.scale);return Math.min(Math.max(e,n),o)}y(e){return e/this.unit.scale}spreadFits(){let e=this.points[0].filter(
tn);return e.filter(o=>o.low<this.clamped(o.low)||o.high>this.clamped(o.high)).length<e.length/2}pinning(e){let n=this.axis.reaching(this.axis.slotOf(this.own,e));
return{run:this.own.timeline.runs[e].key,...n}}pin(e){e&&B(this.pinning(e.run),"pin")}movePin(e){let{points:n}=this.series;this.current&&this.pin(n[n.indexOf(this.
current)+e])}zoomBy(e){this.axis.zoomBy(e,this.axis.slotOf(this.own,this.current?.run??0))}};function Zo(t,e){let n=t.axis.runs[e],o=t.points.map(s=>s.find(i=>i.slot===e));return[...t.lines.map((s,i)=>{let a=o[i],m=t.lines.length>1&&u("small",{},Rt(s.pen),
` ${s.label}`),f=(i>0&&a?on(s,a):[]).map(c=>u("small",{},c));return a&&u("p",{},m,Xo(a,s.series.unit),f)}),u("p",{class:"message"},n.subject),u("p",{class:"mute\
d"},j([I(n.commit),n.author,F(n.time)])),o[0]&&Jo(t.own,o[0])]}function Xo(t,e){let n=_n(t);return[u("strong",{},$(t.value,e)),n&&u("span",{class:"muted"},` ${n}\
 from the run before`)]}function _n({previous:t,value:e}){return t?Re(t.value,e):""}function jn({repeated:t,low:e,high:n,spread:o},r){return t?`${$(e,r)} to ${$(
n,r)}`:o===null?"":`± ${$(o,r,2)}`}function on({timeline:t,stored:e},{run:n}){let{side:o}=t.runs[n],r=(e.doubts?.[n]??[]).map(s=>`Doubtful: ${s}`);return o?[`S\
ide run: ${o}`,...r]:r}function Jo(t,e){let n=[...Wo(t,e.run).map(({text:o,change:r})=>u("li",{},r?[dt(r,o),...we(r)]:o)),...on(t,e).map(o=>u("li",{},o))];return n.
length>0&&u("ul",{class:"remarks"},n)}function Qo(t,e){let{timeline:n,series:o}=t.own,r=n.runs[e.run],s=e.previous&&n.runs[e.previous.run];return u("section",{class:"\
panel run","aria-live":"polite"},P(t.pinned?"Pinned run":"Newest run",null,li(t,e)),u("p",{class:"reading"},Xo(e,o.unit)),Jo(t.own,e),u("p",{class:"message"},r.
subject),bt("facts-list",[["Commit",tt(r)],["Author",r.author],["Date",fe(r.time).slice(0,16)],[e.repeated?"Repeats":"Spread",jn(e,o.unit)]]),s&&mi(s,r,n),ui(n.
runs,e.run))}function li(t,e){let{points:n}=t.series;return u("div",{class:"segments"},kt("←","Earlier run",()=>t.movePin(-1),e===n[0]),kt("→","Later run",()=>t.
movePin(1),e===n.at(-1)),t.pinned&&kt("×","Unpin",()=>B({run:null})))}function mi(t,e,n){let o=Dt("compare",n,{base:t.key,head:e.key});return u("p",{class:"act\
ions"},Yt(`Files changed since ${I(t.commit)}`,t.commit,e),u("a",{href:o},"Compare all benchmarks"))}function ui(t,e){let n=t.slice(0,e+1).findLast(i=>i.environment),
o=Object.entries(n?.environment??{}),r=u("summary",{},"Environment"),s={id:"environment",open:vt("environment")?.hasAttribute("open")};return o.length>0&&u("det\
ails",s,r,bt("facts-list",o))}var Dn=200;function tr(t,e,n){let{axis:o,series:r}=t,s=t.points[0],i=[...di(t),...t.lines.flatMap((m,l)=>pi(t,m,t.points[l])),hi(t),...gi(t)],a=Vo(t,n);return r.
rival&&!t.log&&a.shapes?.push(Ze()),{label:`${r.label} of ${e} over ${T(s.length,"run")}. The table has the values.`,traces:i.filter(m=>m.x?.length),layout:{xaxis:o.
layout(n),yaxis:{...se(fi(t),r.better,t.log),range:t.range},...a,hovermode:"x",dragmode:matchMedia("(pointer: coarse)").matches?!1:"zoom"},preview:s.map(({slot:m,
value:l})=>[o.position(m),t.clamped(l)]),describe:m=>Zo(t,m),choose:m=>t.pin(r.points.find(l=>o.slotOf(t.own,l.run)===m)),zoom:m=>o.zoomToRange(m),zoomed:o.zoomed}}
function fi({lines:t,series:e,unit:n}){if(t.some(r=>r.series.rival!==e.rival))return"Speed-up (×)";let o=t.find(r=>r.series.unit!==e.unit)?.series.unit;return Ve(
e.label,n)+(o?` or ${Ft(n.scale,o).name}`:"")}function rn({timeline:t},{run:e,previous:n,side:o}){return o||!n||t.runs[e].side?!1:t.runs.slice(n.run+1,e).some(r=>!r.
side)}function zn({stored:t},{run:e}){return!!t.doubts?.[e]}function ae(t,e,n){return{type:"scatter",mode:"markers",hoverinfo:"none",x:e.map(o=>o&&t.axis.x(o.slot)),
y:e.map(o=>o&&t.y(o.value)),customdata:e.map(o=>o&&o.slot),...n}}function pi(t,e,n){let{colour:o,dash:r,symbol:s}=e.pen,i=n.filter(p=>!p.side),a=p=>!p.previous||
rn(e,p),m=i.flatMap((p,d)=>d&&a(p)?[null,p]:[p]),l=i.flatMap((p,d)=>d&&rn(e,p)?[i[d-1],p,null]:[]),f=i.length<=Dn,c={color:N("surface"),line:{color:o,width:1.5}};
return[ae(t,l,{mode:"lines",hoverinfo:"skip",line:{color:o,dash:"dot",width:1}}),ae(t,m,{mode:f?"lines+markers":"lines",line:{color:o,dash:r,width:f?1.5:1},marker:{
symbol:s,size:i.length>60?4:6}}),ae(t,n.filter(p=>p.side).slice(-Dn),{marker:{symbol:s,size:7,...c}})]}function di(t){if(!t.spreadFits())return[];let e=t.points[0].
filter(i=>!i.side),n=t.log?t.clamped(0)/10:-1/0,o=e.map(i=>({...i,value:Math.max(i.low,n)})),r=e.map(i=>({...i,value:i.high})),s={mode:"lines",hoverinfo:"skip",
line:{width:0}};return[ae(t,o,s),ae(t,r,{...s,fill:"tonexty",fillcolor:N("band")})]}function hi(t){let e=(t.series.levels??[]).filter(([o,r])=>r>o),n=o=>t.axis.
x(t.axis.slotOf(t.own,o));return{type:"scatter",mode:"lines",hoverinfo:"skip",x:e.flatMap(([o,r])=>[n(o),n(r),null]),y:e.flatMap(([,,o,r])=>[t.y(o),t.y(r),null]),
line:{color:N("level"),width:1.25},opacity:.75}}function gi(t){let[e,n]=[t.points[0],t.points.flat()],o=N("ink"),r=(l,f,c)=>{let p=l.slice(-Dn).map(h=>({...h,value:t.
clamped(h.value)}));return ae(t,p,{marker:{symbol:f,size:c,color:o,line:{color:o,width:1.25}},hoverinfo:"skip",cliponaxis:!1})},s=t.lines.flatMap((l,f)=>t.points[f].
filter(c=>zn(l,c))),i=e.filter(l=>l.run===t.pinned?.run),a=n.filter(l=>l.value>t.clamped(l.value)),m=n.filter(l=>l.value<t.clamped(l.value));return[r(s,"x-thin",
7),r(a,"triangle-up-open",7),r(m,"triangle-down-open",7),r(i,"circle-open",13)]}var bi=[["Launches",({calls:t})=>t?.toString()],["Grid",({grid:t})=>t&&er(t)],["Block",({block:t})=>t&&er(t)],["Registers",({registers:t})=>t?.toString()],["Sta\
ck",({stack:t})=>Pn(t)],["Shared",({shared:t})=>Pn(t)],["Copied",({bytes:t})=>Pn(t)],["Code",({code:t})=>t?.slice(0,8)]];function er(t){return t.join("×").replace(
/(×1)+$/,"")}function Pn(t){return t===void 0?void 0:`${L(t,1)} B`}async function nr(t,{timeline:e,stored:n,series:o},r){if(!n.profiled)return null;let s=o.points.
findLast(({run:p,side:d})=>p<r.run&&!d)?.run,i=async p=>p===void 0?p:(await Kt(e.profileFiles,p))?.[t.position],[a,m]=await Promise.all([i(r.run),i(s)]);if(!a)return null;
let l=p=>I(e.runs[p].commit),f=m&&s!==void 0?`, beside ${l(s)}. Differences are marked.`:"",c=wi(m?.rows??[],a.rows??[]);return u("section",{id:"kernels"},P(c.length>
0?"Kernels":"Notes",`One call at ${l(r.run)}${f}`),c.length>0&&st("Kernels",vi(c,m,a),c,12),yi(m,a))}function wi(t,e){let n=new Set(t),o=e.map(s=>({now:s})),r=[
({name:s,grid:i,block:a})=>`${s} ${i} ${a}`,({name:s})=>s];for(let s of r)for(let i of o.filter(({old:a})=>!a))i.old=[...n].find(a=>i.now&&s(a)===s(i.now)),i.old&&
n.delete(i.old);return o.push(...[...n].map(s=>({old:s}))),O(o,({old:s,now:i})=>Math.max(s?.time??0,i?.time??0))}function vi(t,e,n){let o=t.reduce((l,{now:f})=>l+
(f?.time??0),0),r=({old:l,now:f})=>{let c=f??l,p=!l&&e?.rows&&!e.cut,d=f?p&&"new":!n.cut&&"gone";return[u("span",{title:c.name},At(c.short)),d&&u("mark",{},d)]},
s=({now:l})=>l?.time?[u("span",{class:"share",style:`--share: ${l.time/o}`}),mt(l.time/o)]:null,i=l=>l?.time===void 0?"":$(l.time,"s",3),a=bi.filter(([,l])=>t.some(
({old:f,now:c})=>(c&&l(c))??(f&&l(f)))),m=[{title:"Time before",cell:({old:l})=>i(l),style:"number muted"}];return[{title:"Kernel",cell:r,style:"wide"},{title:"\
Share of the time",cell:s,style:"number"},...e?.rows?m:[],{title:"Time",cell:({now:l})=>i(l),style:"number"},...a.map(([l,f])=>({title:l,cell:({old:c,now:p})=>Un(
c&&f(c),p&&f(p)),style:"number"}))]}function Un(t,e){return e===void 0?t&&u("span",{class:"muted"},t):t===void 0||t===e?e:u("mark",{},`${t} → ${e}`)}function yi(t,e){
let n=new Map(Object.entries(t?.notes??{})),o=Object.entries(e.notes??{}).map(([r,s])=>[r,Un(n.get(r),s)]);return bt("facts-list footnote",[["Waits for the devi\
ce",e.syncs!==void 0&&Un(t?.syncs?.toString(),String(e.syncs))],["Left out",e.cut?T(e.cut,"kernel"):null],...o])}var or="with-branch";function rr(t,{timeline:e,series:n}){let o=ft().filter(l=>l.name===t.name&&l!==t),r=o.filter(l=>l.timeline.suite===e.suite).map(l=>{let f=l.
timeline.machine??"";return{key:"with-machine",value:f,label:f||"No machine",benchmark:l}}),s=o.filter(l=>l.timeline.machine===e.machine).map(l=>{let{suite:f,label:c}=l.
timeline;return{key:"with-suite",value:f,label:c,benchmark:l}}),a=[...new Set(n.points.flatMap(({run:l})=>e.runs[l].branch??[]))].map(l=>({key:or,value:l,label:`\
Branch ${l}`,benchmark:t})),m=e.benchmarks.filter(l=>l.family===t.family&&l!==t).map(l=>{let f=l.variant||l.short;return{key:"with",value:l.name,label:f,benchmark:l}});
return[...r,...s,...a,...m]}async function Hn(t){let e=await Mt(t.timeline),n=await Kt(e.seriesFiles,t.position);return{timeline:e,stored:n,metrics:Yo(t,n)}}async function sr(t,e,n){
let{timeline:o,stored:r,metrics:s}=await Hn(t.benchmark),i={timeline:o,stored:r,overlay:t,pen:gt(n,n)};if(t.key===or)return{...i,label:t.label,series:xi(e,o,t.value)};
let a=s.filter(d=>e.main?d.main:d.name===e.name),m=a.find(({unit:d,name:h})=>d===e.unit||h==="flops");if(!m){let d=a[0]?`measured in ${a[0].unit||"no unit"}`:"n\
ot measured",h={...e,points:[],breaks:[],levels:[]};return{...i,label:`${t.label} (${d})`,series:h}}let[l,f]=[m,e].map(({methods:d})=>d?.at(-1)?.text??"host"),c=A(
[m.unit!==e.unit&&m.label,m.rival!==e.rival&&`over ${m.rival}`,l!==f&&`timed by ${l}`]),p=t.label+(c.length>0?` (${c.join(", ")})`:"");return{...i,label:p,series:m}}
function xi(t,{runs:e},n){let o=t.points.filter(({run:r})=>e[r].branch===n).map(r=>({...r,side:!1}));return{...t,points:en(o),breaks:[],levels:[]}}function sn({
key:t,value:e}){return S().state.getAll(t).includes(e)}function Wn(t){let{key:e,value:n}=t,o=S().state.getAll(e).filter(r=>r!==n);B({[e]:sn(t)?o:[...o,n]})}function ir(t){
let e=t.filter(r=>!sn(r)),n=e.map(({label:r},s)=>[String(s),D(r,80)]),o=r=>r&&Wn(e[Number(r)]);return e.length>0&&oo("Overlay",[["","Overlay…"],...n],"",o)}var ki=25;function ar(t,e){let{timeline:n,series:o}=t.own,r=t.points[0].toSorted((c,p)=>p.run-c.run),s=new Map(o.changes?.map(c=>[c.run,c])),i=c=>n.runs[c.run],
a=c=>{let p=s.get(c.run),d=on(t.own,c).map(g=>C(D(g,40),g)),h=(i(c).tags??[]).map(g=>C(Zt(g)));return[p&&dt(p),...h,...d,i(c).subject]},m=[{title:"Commit",cell:c=>tt(
i(c))},{title:"Date",cell:c=>F(i(c).time),style:"muted"},{title:o.label,cell:({value:c})=>$(c,o.unit),style:"number"},{title:"Difference",cell:_n,style:"number \
muted"},r.some(c=>c.spread!==null)&&{title:"Spread",cell:c=>jn(c,o.unit),style:"number muted"},{title:"Message",cell:a,style:"wide"},{title:"Author",cell:c=>i(c).
author,style:"muted"}],l=H("Download CSV",()=>Si(t.own,e,r.toReversed())),f=m.filter(c=>c!==!1);return u("section",{id:"values"},P("Values",T(r.length,"run")+(t.
axis.zoomed?" in view":""),l),st("Values",f,r,ki))}function Si({timeline:t,series:e,stored:n},o,r){let{suite:s,machine:i}=t,a=r.map(({run:d,value:h,spread:g,side:v})=>{
let{commit:M,recorded:k,author:w,subject:y}=t.runs[d];return{suite:s,machine:i,benchmark:o.name,metric:e.name,commit:M,date:new Date(k).toISOString().replace("Z",
"+00:00"),value:h,unit:e.unit==="×"?"x":e.unit,main_line:!v,statistic:e.statistic,spread:g,method:qt(e.methods,d)?.text??null,doubts:n.doubts?.[d]?.join("; ")??
null,author:w,message:y}}),m=[Object.keys(a[0]??{}),...a.map(d=>Object.values(d).map($i))],l=new Blob([[...m,""].join(`\r
`)],{type:"text/csv"}),c=A([o.short.slice(-120),e.name,t.where]).join("-").replace(/[^\w.-]+/g,"_").slice(0,200),p=u("a",{href:URL.createObjectURL(l),download:`${c}\
.csv`});p.click(),URL.revokeObjectURL(p.href)}function $i(t){return typeof t!="string"?String(t??""):`"${t.replace(/^(?=[\t\r]|\s*[=+\-@])/,"'").replaceAll('"',
'""')}"`}async function mr(t){let e=Mi(t),{timeline:n,stored:o,metrics:r}=await Hn(e),s=e.short;if(r.length===0)return{title:s,content:[cr(e),lr(e)]};let i=Ti(r,t,J(n.runs,
t.get("run"))),m={label:j([e.variant||e.short,n.machine]).join(""),timeline:n,series:i,stored:o,pen:gt(0,0)},l=rr(e,m),f=l.filter(sn).map((g,v)=>sr(g,i,v+1)),c=new nn(
[m,...await Promise.all(f)],t),p=c.current&&await nr(e,m,c.current).catch(Vt),d=u("div",{class:"chart"}),h=u("div",{class:"panel figure"},d,Ei(c));return{title:s,
content:[cr(e,i),lr(e),!c.pinned&&Li(m,t.get("run")),Ri(c,r,l),u("div",{class:"beside"},h,c.current&&Qo(c,c.current)),p,Ai(c),ar(c,e)],shown:()=>re(d,tr(c,e.short,
d.clientWidth)),keys:{ArrowLeft:()=>c.movePin(-1),ArrowRight:()=>c.movePin(1),"+":()=>c.zoomBy(1),"-":()=>c.zoomBy(-1),0:()=>c.axis.zoomToRange(null),l:()=>he("\
log"),j:()=>Z(In(e,1)),k:()=>Z(In(e,-1))}}}function Mi(t){let e=Ee(t.get("name")??""),n=ft().filter(r=>r.name===e);if(n.length===0)throw $t(e||"This benchmark");
let o=n.map(({timeline:r})=>r);return n[o.indexOf(Nt(t.get("suite"),t.get("machine"),o))]}function Ti(t,e,n){let o=t.find(({name:s})=>s===e.get("metric")),r=t.find(
({main:s,points:i})=>s&&i.some(({run:a})=>a===n));return o??r??t[0]}function cr(t,e){let{timeline:n,home:o,short:r,family:s,retired:i}=t,a=n.benchmarks.filter(l=>l.
family===s&&!l.retired),m=[Ie(n),o,a.length>1&&u("a",{href:ot(t)},`Family of ${a.length}`),i&&C("retired")];return Q(m,r,e&&Oi(e))}function Oi({levels:t,noise:e,
labels:n=[],unit:o,points:r,statistic:s,methods:i}){let a=t?.at(-1)?.[3],m=e===void 0?"unknown":`±${mt(e)}`,l=i?.at(-1)?.text;return bt("figures",[["Level",a!==
void 0&&$(a,o,3)],["Noise",[m,...n.map(f=>C(f))]],["Runs",L(r.length,1)],["Statistic",s!=="value"&&s],["Timing",l!=="host"&&l]])}function lr({failure:t}){if(!t)
return null;let e=[" since ",tt(t.since),` (${F(t.since.time)}): `];return u("p",{class:"panel banner"},ne(),e,t.reason)}function Li({timeline:t,stored:e},n){if(!n)
return null;let o=J(t.runs,n),r=e.failures?.[o],s=`${n} is no run of ${t.label}`;if(o>=0){let i=I(t.runs[o].commit);s=r===void 0?`This was not measured at ${i}`:
`This failed at ${i}: ${r}`}return u("p",{class:"panel banner",role:"status"},`${s}. The newest run is shown.`)}function Ri(t,e,n){let{axis:o,series:r}=t,s=e.map(
({name:m,label:l})=>[m,D(l,32)]),i=[["commit","Commits"],["date","Dates"]],a=e.filter(({main:m})=>m).length>1;return u("div",{class:"toolbar"},e.length>1&&rt("M\
etric","metric",s,r.name,a),ir(n),u("span",{class:"spacer"}),t.outliers>0&&It(`Fit ${T(t.outliers,"outlier")}`,"outliers"),It("Log","log",{disabled:!t.positive}),
rt("Horizontal axis","x",i,o.byDate?"date":"commit"),u("div",{class:"segments",role:"group","aria-label":"Zoom"},kt("+","Zoom in",()=>t.zoomBy(1),o.last-o.first<=
Nn),kt("−","Zoom out",()=>t.zoomBy(-1),!o.zoomed),kt("All","All runs",()=>o.zoomToRange(null),!o.zoomed)))}function Ei(t){let{lines:e,series:n,own:o}=t,[r]=t.
points,s=(m,l)=>[u("span",{class:`key ${m}`}),l],i=e.map(({label:m,pen:l,overlay:f})=>[Rt(l),e.length>1?m:"measured",f&&H("×",()=>Wn(f),{class:"plain","aria-la\
bel":`Remove ${m}`})]),a=n.points.length>1?"Drag to zoom, click to pin":"One run so far";return ie([...i,r.length>1&&t.spreadFits()&&s("band","spread"),!!n.levels?.
some(([m,l])=>l>m)&&s("level","fitted level"),r.some(m=>rn(o,m))&&s("gap","not measured"),r.some(m=>m.side)&&s("side","side run"),e.some((m,l)=>t.points[l].some(
f=>zn(m,f)))&&s("doubt","doubtful"),!t.spreadFits()&&r.some(tn)&&["The spread exceeds the scale"],[u("span",{class:"hint"},a)]])}function Ai(t){let{series:e,timeline:n}=t.
own,o=(e.changes??[]).toReversed().map(s=>{let i=n.runs[s.run],a=s.byEnvironment?s.environment?.join(", "):i.subject,m=at(t.pinning(s.run)),l=u("a",{href:m},a||
I(i.commit));l.addEventListener("click",()=>jt(".chart")[0].scrollIntoView({block:"nearest"}));let f=[F(i.time),!s.byEnvironment&&tt(i),Ln(s,i)];return u("li",{
class:"story"},dt(s),u("span",{class:"what"},l,Tn(s),we(s)),On(s),u("span",{class:"muted"},j(f)))}),r=u("ul",{class:"panel stories"},o);return o.length>0&&u("se\
ction",{},P("Changes"),r)}var Ci=40,ur=8,fr=new Map([["regressions",t=>t.kind==="regression"],["improvements",t=>t.kind==="improvement"],["standing",t=>t.stands],["unconfirmed",t=>t.shape===
"unconfirmed"],["undone",t=>t.undone],["acknowledged",t=>t.note!==void 0]]);async function pr(t){let e=t.get("commit"),n=e?`Changes at ${I(e.toLowerCase())}`:"C\
hanges";if(x().commits.length===0)return{title:n,content:[Q([],n),et("No changes so far","A change is a lasting step in a series, and takes a few runs on each s\
ide to show.")]};let o=u("div"),r=u("p",{class:"count",role:"status"}),s=()=>{let m=Fi(S().state);r.textContent=T(m.length,"commit"),o.replaceChildren(Ii(m))};s();
let i=[...fr.keys()].map(m=>[m,lt(m)]),a=u("div",{class:"toolbar"},Ht("Search benchmarks, commits and notes",s),Ut("suite"),Ut("machine"),Ue(),St("Order","sort",
[["","Newest first"],["worst","Worst first"]]),rt("Show","show",[["","All"],...i],t.get("show")??""),e&&u("a",{href:at({commit:null})},"Show all commits"),r);return{
title:n,content:[Q([],n),a,o]}}function Fi(t){let[e,n]=[zt(t.get("q")),fr.get(t.get("show")??"")],o=(t.get("commit")??"").toLowerCase(),r=it(t)?.key,s=(m,l,f,c)=>m.
commit.startsWith(o)&&Ae(t,l)&&f>X(l,r)&&e(m.commit,m.subject,m.author,m.environment,l.label,c.join(" ")),i=Be(({change:m,benchmark:l},f)=>{let c=[l.name,m.note,
...m.why??[]];return!!(!n||n(m))&&s(f,l.timeline,m.run,c)});for(let m of n?[]:i)m.breaks=m.at.breaks.filter(({timeline:l,run:f,benchmarks:c,text:p})=>{let d=x().
timelines[l],h=c.map(g=>d.benchmarks[g].name);return s(m.at,d,f,[p,...h])});let a=i.filter(({findings:m,breaks:l})=>m.length+l.length>0);return t.get("sort")===
"worst"?je(a):a}function Ii(t){if(t.length===0)return et("No change matches",u("a",{href:"#changes"},"Clear the filters"));let e=t.length===1?25*ur:ur,n=i=>u("l\
i",{},"members"in i?Rn(i):Ni(i)),o=i=>{let[a,m]=[u("ul"),[...i.findings,...i.breaks]];return ze(i,[a,G(i.at.commit,a,m,n,e)])},r=u("ol"),s=G("commits",r,t,o,Ci);
return u("div",{class:"panel"},r,s)}function Ni({timeline:t,benchmarks:e,text:n}){let o=x().timelines[t],r=o.benchmarks[e[0]],s=e.length>1?T(e.length,"benchmark"):
r.short;return u("a",{class:"story",href:V(r)},u("span",{class:"effect break"},"break"),ve(s,o,[C(n)]))}function an(t,e,n){let o=hr(n,t.get("head"))??n.runs.findLastIndex(dr),r=e===n,s=r?-1:J(e.runs,n.runs[o].key),i=(r?e.runs.slice(0,o):e.runs).findLastIndex(dr),a=hr(
e,t.get("base"))??(s<0?Math.max(0,i):s);return{base:{timeline:e,run:a},head:{timeline:n,run:o}}}function dr(t){return!t.side}function hr(t,e){let n=J(t.runs,e);
if(e&&n<0)throw $t(`A run of ${e} in ${t.label}`);return e?n:void 0}function br(t,e,n){let[o,r]=["base","head"].map(s=>{let i=J(e.runs,n.get(s));return{timeline:e,
run:i<0?J(e.runs,_(t[s]).key):i}});return o.run<0||r.run<0?null:{base:o,head:r}}function _({timeline:t,run:e}){return t.runs[e]}function Me(t,e,n){let o=n.timeline.
runs.toReversed(),r=l=>`${F(l.time)} · ${I(l.commit)}`,s=o.flatMap(l=>(l.tags??[]).toReversed().map(f=>[f.name,`⚑ ${Zt(f)} · ${r(l)}`])),i=o.map(l=>{let f=(l.
side?`(${l.side}) `:"")+D(l.subject,60);return[l.key,`${r(l)} · ${f}`]}),a=_(n).tags?.find(({name:l})=>l===S().state.get(e)),m=l=>B({[e]:l});return de(t,[...s,
...i],a?.name??_(n).key,m)}function wr({base:t,head:e}){let n=({suite:c,machine:p})=>({"base-suite":c,"base-machine":p}),o=({suite:c,machine:p})=>({suite:c,machine:p}),
{state:r}=S(),[s,i]=[r.get("base")??_(t).key,r.get("head")??_(e).key],m={...t.timeline!==e.timeline&&{...n(e.timeline),...o(t.timeline)},base:i,head:s},l=gr("Ba\
se in",t,c=>({...n(c),base:null})),f=gr("Head in",e,c=>({...o(c),...n(t.timeline),base:s,head:null}));return u("div",{class:"panel sides"},u("div",{},l,Me("Base",
"base",t)),H("⇄",()=>B(m),{id:"swap","aria-label":"Swap base and head"}),u("div",{},f,Me("Head","head",e)))}function gr(t,e,n){let{timelines:o}=x(),r=o.map((a,m)=>[
String(m),a.label]),s=String(o.indexOf(e.timeline)),i=a=>B(n(o[Number(a)]));return o.length>1&&de(t,r,s,i)}var cn=["regression","improvement","inconclusive","missing","new","unchanged"],Bi=1e-9,_i=1,ji={name:"",better:null,conditions:0,cards:0,main:!0};async function ln({
base:t,head:e}){let[n,o]=await Promise.all([t,e].map(Di));return e.run===0&&_(t)===_(e)&&n.clear(),[...new Set([...o.keys(),...n.keys()])].map(i=>{let[a,m]=[n.get(
i),o.get(i)],{benchmark:l}=m??a,f={base:t,head:e,benchmark:l,old:a,now:m,rows:[]};return f.rows=zi(f),f}).sort((i,a)=>i.benchmark.position-a.benchmark.position).
filter(({rows:i})=>i.length>0)}async function Di({timeline:t,run:e}){let{values:n,doubts:o,failures:r}=await Kt(t.runFiles,e),s=new Map(Qe(n,!1).map(m=>[m.run,m.
value])),i=new Map,a=0;return t.details.forEach((m,l)=>{let f=new Map;for(let h of m.metrics){let g=s.get(a++);if(g===void 0)continue;let v=qt(t.conditions[h.conditions],
e)?.values??[];f.set(h.name,{value:g,metric:h,conditions:v,card:t.cards[h.cards][e]??null})}let[c,p,d]=[t.benchmarks[l],o?.[l],r?.[l]];f.size===0&&d===void 0||i.
set(c.name,{benchmark:c,metrics:f,work:Bn(m.works,e),doubt:p,failure:d})}),i}function zi(t){let{old:e,now:n}=t,r=[...new Set([...n?.metrics.keys()??[],...e?.metrics.
keys()??[]])].map(a=>vr(t,e?.metrics.get(a),n?.metrics.get(a)));if(n?.failure===void 0||n.metrics.size>0)return r;let s=e?.failure!==void 0&&r.length===0,i=A([s?
"failed, as it did in the baseline":"failed",n.failure]).join(": ");return r.length>0?[{...r[0],verdict:"regression",reason:i}]:[{...vr(t,void 0,void 0),verdict:s?
"inconclusive":"new",reason:i}]}function vr(t,e,n){let o=(n??e)?.metric??ji,r=m=>o.rival?"×":m?.conditions[0]??"",s={pair:t,metric:o,better:o.better,before:e?.
value??null,after:n?.value??null,beforeUnit:r(e),unit:r(n??e),ratio:null,margin:null};if(!e)return{...s,verdict:"new"};if(!n)return{...s,verdict:"missing"};let i=s.
unit===s.beforeUnit?Pi(e.value,n.value,o.better):null,a=Ui(e.conditions,n.conditions)??(o.margin===void 0?"this metric is not judged":void 0);return{...s,ratio:i,
...a?{verdict:"inconclusive",reason:a}:Hi(t,e,n)}}function Pi(t,e,n){if(t===e)return 1;let o=n==="higher"?t/e:e/t;return Math.min(t,e)>0&&o>0&&o<1/0?o:null}function Ui(t,e){
let n=s=>typeof s=="string",o=e.findIndex((s,i)=>s!==t[i]&&n(s)&&n(t[i])),r=s=>(s||"none").replace(/^(\w{8})[^\W_]{24,}$/,"$1");return o<0?void 0:`${x().unlikeReasons[o]}\
: ${r(e[o])}, not ${r(t[o])}`}function Hi(t,e,n){let o=[e.metric,n.metric],r=e.card!==null&&e.card===n.card,s=Math.max(...o.map(g=>(r?g.margin:g.cardMargin??g.margin)??
0)),i=Math.max(...o.map(g=>g.leastDifference??0)),a=Math.min(Math.abs(e.value),Math.abs(n.value)),m=g=>Math.abs(n.value-e.value)>Math.max(g*a,i)*(1+Bi),l=g=>a?Math.
max(g,i/a):g;if(!m(s))return{verdict:"unchanged",margin:l(s)};let f=n.value>e.value==(n.metric.better==="lower"),c=[t.old?.doubt,t.now?.doubt],[p,d]=c.map(g=>n.
metric.speed?g?.margin??0:0),h=(1+s)*(1+Math.max(p,d))-1;if(!m(h)||!f&&d>=_i){let g=`a doubtful measurement: ${(c[1]??c[0])?.text}`;return{verdict:"inconclusive",
margin:l(h),reason:g}}return{verdict:f?"regression":"improvement",margin:l(h)}}function Y({rows:t}){return t.find(({metric:e})=>e.main)}function W(t){return t?.
verdict==="regression"||t?.verdict==="improvement"}function Te({ratio:t}){return Math.abs(Math.log(t??1))}function Vn(t,e){let n=r=>r.ratio===null&&W(r)?Number.
MAX_VALUE:Te(r),o=r=>Number(r.metric.advisory??!1);return cn.indexOf(t.verdict)-cn.indexOf(e.verdict)||o(t)-o(e)||n(e)-n(t)}function Oe(t){let{ratio:e,margin:n}=t;
if(e===null)return{ratio:"",margin:""};let o=n===null?[]:[1/(1+n),1+n],r=(a,m)=>a<.1||a>=100?L(a,m):a.toFixed(m),s=a=>o.some(m=>r(m,a)===r(e,a)),i=W(t)?[2,3,4].
find(a=>!s(a))??5:2;return{ratio:r(e,i),margin:o.map(a=>r(a,i)).join(" to ")}}function K(t,e,n=4){let o=t[e];return o===null?"":$(o,e==="after"?t.unit:t.beforeUnit,
n)}function mn({pair:t,metric:e,before:n,after:o}){let r=o===null&&n!==null,{benchmark:s}=(r?t.old:t.now)??t,i=_(r?t.base:t.head).key;return V(s,{metric:e.main?
null:e.key??e.name,run:i})}var Wi=12,xr=1e12;function yr(t,e){let n=t?.work;if(!(n?.flops&&n.bytes&&e&&e>0))return null;let{computing:o,moving:r}=He(n),s=Math.max(o,r);return{work:n,seconds:e,
intensity:n.flops/n.bytes,rate:n.flops/e,least:s}}function Gn(t){return t.flatMap(e=>{let n=Y(e),o=n?.unit==="s"&&yr(e.now,n.after);return o?[{pair:e,now:o,old:n.
beforeUnit==="s"?yr(e.old,n.before):null}]:[]})}function kr(t){let e=Gn(t);if(e.length===0)return{content:[]};let n=[...E(e,({now:l})=>l.work.dtype??"no dtype")],
o=O(n,([,l])=>l[0].now.work.peakFlops??0),r=o.map(([l,f],c)=>{let{work:p}=f[0].now,d=p.peakFlops?` · ${$(p.peakFlops,ye(p),3)}`:"";return[Rt(gt(c,0)),l+d]}),s=e.
find(({now:l})=>l.work.peakBandwidth)?.now.work.peakBandwidth,i=ie([...r,[s?`memory · ${$(s,"B/s",3)}`:"The card's peaks are unknown"],e.some(Sr)&&[u("span",{class:"\
key side"}),"at the base, if it changed"]]),a=u("div",{class:"chart"}),m=u("div",{class:"panel figure"},a,i);return{content:[u("div",{class:"roofline"},m,Yi(e))],
shown:()=>re(a,Vi(e,o.map(([,l])=>l)))}}function Sr({pair:t,old:e,now:n}){return e!==null&&(W(Y(t))||e.intensity!==n.intensity)}function $r({pair:t}){return V(t.
benchmark,{metric:"flops",run:_(t.head).key})}function Vi(t,e){let n=new Map(t.map((c,p)=>[c,p])),o=t.flatMap(({now:c})=>Kn(c.work)??[]),[r,s]=R([...t.map(({now:c})=>c.
intensity),...o]),[i,a]=[r/2,s*2],m=e.flatMap((c,p)=>{let{colour:d,symbol:h}=gt(p,0),g=c.filter(Sr),v=(k,w)=>({type:"scatter",hoverinfo:"skip",x:k.map(y=>y&&y.intensity),
y:k.map(y=>y&&y.rate/xr),...w}),M={symbol:h,size:6,color:N("surface"),line:{color:d,width:1}};return[Gi(c[0].now.work,i,a,d),v(g.flatMap(({old:k,now:w})=>[k,w,null]),
{mode:"lines",line:{color:d,width:1},opacity:.6}),v(g.map(({old:k})=>k),{mode:"markers",marker:M}),v(c.map(({now:k})=>k),{mode:"markers",hoverinfo:"none",customdata:c.
map(k=>n.get(k)??0),marker:{symbol:h,size:8,color:d,opacity:.85}})]}),l=[...new Set(t.map(({now:c})=>`T${ye(c.work)}`))].sort(),f={dtick:1,tickformat:",~g"};return{
label:`Roofline of ${T(t.length,"benchmark")}. The table has the values.`,traces:[...m,Ki(t,i,a)].filter(c=>c.x?.length),layout:{xaxis:Bt({title:{text:"Operatio\
ns per byte",standoff:8},type:"log",range:[i,a].map(Math.log10),...f}),yaxis:{...se(l.join(" or "),"higher",!0),...f},hovermode:"closest",dragmode:!1},preview:[],
describe:c=>qi(t[c]),choose:c=>Z($r(t[c]))}}function Kn({peakFlops:t,peakBandwidth:e}){return t&&e?t/e:null}function Mr(t,e,n){let o=e.map(r=>r/xr);return{type:"\
scatter",mode:"lines",hoverinfo:"skip",x:t,y:o,line:{color:n,width:1.5}}}function Gi(t,e,n,o){let{peakFlops:r=0}=t;return Mr(r?[Kn(t)??e,n]:[],[r,r],o)}function Ki(t,e,n){
let o=t.map(({now:i})=>i.work).filter(i=>i.peakBandwidth),[r]=O(o,i=>i.peakFlops??0),s=r?[e,Kn(r)??n]:[];return Mr(s,s.map(i=>i*(r.peakBandwidth??0)),N("muted"))}
function qi({pair:t,now:e,old:n}){let o=s=>$(s.rate,ye(s.work),3),r=[e.least>0&&`${mt(e.least/e.seconds)} of its roof`,`${L(e.intensity,3)} per byte`,n&&`${o(n)}\
 at the base`];return[u("p",{},u("strong",{},o(e))),u("p",{class:"message"},t.benchmark.short),u("p",{class:"muted"},j(r))]}function Yi(t){let e=({now:s})=>Math.
max(0,s.seconds-s.least),o=[{title:"Most time to gain",cell:s=>u("a",{href:$r(s)},At(s.pair.benchmark.short)),style:"wide"},{title:"Gain",cell:s=>$(e(s),"s",3),
style:"number"},{title:"Of its roof",cell:({now:s})=>mt(s.least/s.seconds),style:"number"},{title:"Roof",cell:({now:s})=>He(s.work).moving===s.least?"memory":"c\
ompute",style:"muted"}],r=O(t.filter(({now:s})=>s.least>0),e);return r.length>0&&st("Most time to gain",o,r,Wi)}var Zi=5;function qn(t){let e=t.flatMap(n=>n.rows).filter(({metric:n,after:o})=>n.rival&&(o??0)>0);return E(e,({metric:n})=>n.rival??"")}function un(t){return[...qn(
t)].map(([e,n])=>{let o=[...E(n,({pair:i})=>ot(i.benchmark)).values()],r=O(n.filter(i=>Le(i)<1),i=>-Le(i)),s=[S().view!=="family"&&Qi(o,e),r.length>0&&ta(r,e)];
return u("section",{class:"speedups"},P(`Speed-up over ${e}`,"Above 1 is a win."),u("div",{class:"panel standing"},Xi(n),Ji(n,e)),u("div",{class:"abreast"},s))})}
function Le({after:t}){return t??1}function Xi(t){let{mean:e,won:n,lost:o}=Ge(t.map(Le)),r=t.filter(({before:m})=>(m??0)>0),[s,i]=[r.map(m=>m.before??1),r.map(Le)].
map(Fe),a=r.length<t.length?`, in the ${T(r.length,"case")} of both`:"";return bt("figures",[["Geometric mean",$(e,"×",3)],["Won",L(n,1)],["Lost",L(o,1)],[`Fro\
m base to head${a}`,r.length>0&&`${$(s,"×",3)} → ${$(i,"×",3)}`]])}function Ji(t,e){let n=t.map(({pair:a})=>a.benchmark),{timeline:o}=n[0];if(n.some(a=>a.timeline!==
o))return null;let r=n.flatMap(a=>a.speedups??[]).filter(a=>a.rival===e),s=Xt(o,r.map(({samples:a})=>({samples:a,better:"higher"})));if(s.length<2)return null;let i=`\
Over all runs: ${Re(1,s[s.length-1].value)}`;return u("figure",{},pt(s,{reference:s[0]}),u("figcaption",{},i))}function Qi(t,e){let n=t.map(s=>({row:s[0],...Ge(
s.map(Le))})),o=({pair:{benchmark:s,base:i,head:a},metric:m})=>{let l={base:i.timeline===a.timeline?_(i).key:null,head:_(a).key};return u("a",{href:ot(s,{...l,metric:m.
name})},s.shortFamily)},r=[{title:"Family, by size",cell:({row:s})=>o(s),style:"wide"},{title:"Mean",cell:({mean:s})=>$(s,"×",3),style:"number"},{title:"Won",cell:({
won:s})=>L(s,1),style:"number muted"},{title:"Lost",cell:({lost:s})=>L(s,1),style:"number muted"}];return st(`Families against ${e}`,r,O(n,({mean:s})=>-s),10)}function ta(t,e){
let n=[{title:"Worst losses",cell:o=>u("a",{href:mn(o)},o.pair.benchmark.short),style:"wide"},{title:"Base",cell:o=>K(o,"before",3),style:"number muted"},{title:"\
Head",cell:o=>K(o,"after",3),style:"number"}];return st(`Losses against ${e}`,n,t,Zi)}var ea={regression:"❌",improvement:"✅",unchanged:""},na="⚠️";function Or(t,{base:e,head:n}){let{state:o}=S(),r=m=>I(_(m).commit)+(x().timelines.length>1?
` in ${m.timeline.label}`:""),s=A([o.get("q")&&`names with “${o.get("q")}”`,o.get("verdict")&&`the verdict “${o.get("verdict")}”`]),i=t.filter(m=>!W(m)&&
m.verdict!=="unchanged"),a=[wt(`Benchmark results for commit ${r(n)} (comparing to ${r(e)}):`),Lr(t.filter(W)),"A ratio above 1 is worse. In brackets is the mar\
gin, up to which a difference is noise.",s.length>0&&wt(`This lists only ${s.join(" and ")}.`),Tr("New, missing or inconclusive",i.length,ra(i)),Tr("The other b\
enchmarks",...oa(t))];return`${A(a).join(`

`)}
`}function oa(t){let e=new Set(t.filter(W).map(({pair:o})=>o)),n=t.filter(o=>o.verdict==="unchanged"&&o.metric.main&&!e.has(o.pair));return[n.length,Lr(n)]}function Lr(t){
let e=[...E(t,({pair:a})=>a)],n=[...e.flatMap(([a])=>Y(a)??[]),...t],o=[...new Set(n.map(({metric:a})=>a.name))],r=t.some(({reason:a})=>a),s=e.map(([a,m])=>{let l=({
metric:f})=>!f.main||m.length>1?` (${f.name})`:"";return[Rr(m[0]),...o.map(f=>sa(a.rows.find(({metric:c})=>c.name===f))),m.map(f=>wt(K(f,"before"))).join("<br>"),
m.map(f=>wt(K(f,"after")+l(f))).join("<br>"),...r?[wt(m[0].reason??"")]:[]]}),i=["ID",...o.map(a=>`${wt(a)} ratio`),"before","after"];return Ar(r?[...i,"why"]:i,
s)}function ra(t){let e=t.map(n=>[Rr(n)+(n.metric.main?"":` ${wt(n.metric.name)}`),n.verdict,...[Er(n),K(n,"before"),K(n,"after"),n.reason??""].map(wt)]);return Ar(
["ID","verdict","ratio","before","after","why"],e)}function Rr({pair:{benchmark:t}}){let e=S().state.has("suites")?` in ${wt(t.timeline.suite)}`:"";return ia(t.
name)+e}function sa(t){if(!t)return"";let n=t.verdict==="regression"&&t.metric.advisory?na:ea[t.verdict]??t.verdict;return`${Er(t)} ${n}`.trim()}function Er(t){
let{ratio:e,margin:n,after:o,verdict:r}=t;if(e===null)return W(t)?o===null?"failed":r==="regression"?"worse":"better":"";if(n===null)return e.toFixed(2);let[s,i]=[
Number(e.toFixed(2)),Math.ceil(100*n-1e-6)],a=100/(100+i)<=s&&s<=(100+i)/100;return W(t)&&a?`${e.toFixed(3)} (${(100*n).toFixed(1)}%)`:`${e.toFixed(2)} (${L(i,1)}\
%)`}function Ar(t,e){let n=[t,t.map(()=>"---"),...e];return e.length>0?n.map(o=>`| ${o.join(" | ")} |`).join(`
`):""}function Tr(t,e,n){return n&&`<details><summary>${t} (${L(e,1)})</summary>

${n}

</details>`}function wt(t){return t.replace(/\s+/g," ").replace(/(@|#|GH-|:(?=\S)|www(?=\.))(?=\S)/gi,"$1⁠").replace(/[\\`*_[\]|~$]/g,"\\$&").replace(/[&<>]/g,
e=>`&#${e.charCodeAt(0)};`)}function ia(t){let[,e]=R([0,...(t.match(/`+/g)??[]).map(r=>r.length)]),[n,o]=["`".repeat(e+1),e?" ":""];return n+o+t.replace(/\s+/g,
" ").replace(/(\\*)\|/g,"$1$1\\|")+o+n}function Cr(t){let e=H("Copy as Markdown",async()=>{try{await navigator.clipboard.writeText(t()),e.textContent="Copied",setTimeout(
()=>e.textContent="Copy as Markdown",1500)}catch{let n=u("textarea",{readonly:!0,"aria-label":"Markdown to copy"},t());e.replaceWith(n),n.select()}});return e}var aa=Math.log(1.25),ca=Math.log(4),la=new Map([["name",(t,e)=>Pt(t.pair.benchmark.name,e.pair.benchmark.name)],["base",(t,e)=>(e.before??0)-(t.before??0)],["h\
ead",(t,e)=>(e.after??0)-(t.after??0)],["ratio",(t,e)=>(e.ratio??1)-(t.ratio??1)],["margin",(t,e)=>(e.margin??0)-(t.margin??0)],["verdict",Vn]]);function Fr(t,e){
let{state:n}=S(),o=t.flatMap(Ir),r=n.has("metrics")?o:t.flatMap(ma),s=n.get("verdict")??"",i=[...new Set([...cn,s])].flatMap(c=>{let p=r.filter(h=>h.verdict===c).
length;return p>0||c&&c===s?[[c,`${lt(c)} ${L(p,1)}`]]:[]}),a=r.filter(c=>!s||c.verdict===s);a.sort(la.get(n.get("sort")??"")??Vn),n.has("reverse")&&a.reverse();
let m=u("div",{class:"toolbar flush"},rt("Verdict","verdict",[["",`All ${L(r.length,1)}`],...i],s),(n.has("metrics")||o.length>r.length)&&It("All metrics","metr\
ics"),u("span",{class:"spacer"}),Cr(()=>Or(a,e[0]))),l=a.length>0?ua(a,e.length>1):Yn();return[m,u("div",{class:"comparison"},l),u("p",{class:"footnote"},"A rat\
io above 1 is worse. One within the margin is taken for noise.")]}function Yn(){let t=u("a",{href:at({q:null,verdict:null})},"Show them all");return et("No benc\
hmark matches",t)}function Ir(t){let e=Y(t);return e&&(e.before===null||e.after===null)?[e]:t.rows.filter(n=>n===e||n.metric.margin!==void 0)}function ma(t){let e=Y(
t);return Ir(t).filter(n=>n===e||W(n)&&!(n.metric.advisory&&n.verdict===e?.verdict))}function ua(t,e){let n=s=>{let{benchmark:i}=s.pair;return[u("a",{href:mn(s),
title:i.name},i.short),!s.metric.main&&u("span",{class:"tag metric"},s.metric.name),e&&u("small",{},i.timeline.suite)]},o=Math.min(ca,R([aa,...t.map(Te)])[1]),r=[
{...ce("Benchmark","name"),cell:n,style:"wide"},{...ce("Base","base"),cell:s=>K(s,"before"),style:"number muted"},{...ce("Head","head"),cell:s=>K(s,"after"),style:"\
number"},{...ce("Ratio","ratio"),cell:s=>Oe(s).ratio,style:"number"},{...ce("Margin","margin"),cell:s=>Oe(s).margin,style:"number muted margin"},{title:"better \
· worse",cell:s=>pa(s,o),style:"bars"},{...ce("Verdict","verdict"),cell:fa,style:"verdict"}];return st("Comparison",r,t)}function ce(t,e){let{state:n}=S(),[o,r]=[
(n.get("sort")??"verdict")===e,n.has("reverse")],s=()=>B({sort:e,reverse:o&&!r?"1":null}),i=e==="name"===r?"descending":"ascending";return{title:H(t,s,{id:Wt(`s\
ort ${e}`),class:"plain"}),sorted:o?i:void 0}}function fa(t){let{verdict:e,reason:n,metric:o}=t,r=W(t)?`effect ${e}${o.advisory?" past":""}`:"muted",s=n??(o.advisory&&
W(t)&&"advisory");return[u("span",{class:r},e),s&&u("small",{},`: ${s}`)]}function pa({ratio:t,margin:e,verdict:n},o){if(t===null)return null;let r=i=>50*Math.max(
-1,Math.min(1,Math.log(i)/o)),s=r(1+(e??0));return q("svg",{class:"bar",viewBox:"-50 0 100 12","aria-hidden":"true"},q("path",{class:"margin",d:`M${-s} 0H${s}V1\
2H${-s}z`}),q("path",{class:n,d:`M0 3H${r(t)}V9H0z`}))}async function Nr(t){let e="Compare",n=Nt(t.get("suite"),t.get("machine")),o=t.has("base-suite")||t.has("base-machine"),r=t.get("base-suite")??n.suite,s=o?Nt(r,
t.get("base-machine")):n,i=await Promise.all([Mt(s),Mt(n)]);if(x().timelines.length===1&&i[0].runs.length===1&&!t.has("show")){let b=et("There is only one run",
"Measure another commit or machine.");return{title:e,content:[Q([],e),b]}}let a=an(t,...i),m=x().timelines.filter(b=>s===n&&b!==n&&b.machine===n.machine),l=t.has(
"suites")?await Promise.all(m.map(Mt)):[],f=l.map(b=>br(a,b,t)),c=l.filter((b,z)=>!f[z]).map(({suite:b})=>b),p=[a,...f.filter(b=>b!==null)],d=(await Promise.all(
p.map(ln))).flat(),g=[["","Verdicts"],qn(d).size>0&&["speedups","Speed-ups"],Gn(d).length>0&&["roofline","Roofline"]].filter(b=>b!==!1),v=g.find(([b])=>b===t.get(
"show"))?.[0]??"",M=u("div",{class:"results"}),k=()=>{let{content:b,shown:z}=da(v,d,p);M.replaceChildren(...A(b.length>0?b:[Yn()])),z?.()},w=u("div",{class:"too\
lbar"},Ht("Search benchmarks",k),g.length>1&&rt("Show","show",g,v),m.length>0&&It("All suites","suites"),u("span",{class:"spacer"}),Yt("Files changed",_(a.base).
commit,_(a.head))),y=`Left out, as they did not measure both commits: ${D(c.join(", "),400)}.`,nt=c.length>0&&u("p",{class:"footnote"},y);return{title:e,content:[
Q([],e),wr(a),w,M,nt],shown:k}}function da(t,e,n){let o=zt(S().state.get("q")),r=e.filter(({benchmark:{name:s,timeline:i}})=>o(s,n.length>1?i.suite:""));return t===
"roofline"?kr(r):{content:t?un(r):Fr(r,n)}}var ha=.4,jr="–",ga="kmgt";function Et({benchmark:{timeline:t,position:e}},n){let{params:o={}}=t.details[e];return Object.hasOwn(o,n)?String(o[n]):jr}function le(t){
let[,e,n,o]=/^([\d.]+) ?([kmgt]?)(i?b|i)?$/i.exec(t)??[];if(!e)return t.trim()?Number(t):NaN;let r=n?1+ga.indexOf(n.toLowerCase()):0;return Number(e)*(o?1024:1e3)**
r}function Zn(t){return[...new Set(t.flatMap(({benchmark:{timeline:n,position:o}})=>Object.keys(n.details[o].params??{})))].map(n=>{let o=[...new Set(t.map(s=>Et(
s,n)))],r=o.every(s=>Number.isFinite(le(s)));return r?o.sort((s,i)=>le(s)-le(i)):o.some(s=>/^\d/.test(s))&&o.sort(Pt),{key:n,label:n.replace(/^arg(\d+)$/,"param\
eter $1").replace(/^argument(?=\d+$)/,"$& "),values:o,numeric:r}}).filter(n=>n.values.length>1)}function ba(t){let e=(n,o)=>Number(o.numeric)-Number(n.numeric)||
o.values.length-n.values.length;return[...t].sort(e).at(0)}function Dr(t,e){let n=Zn(t),o=n.find(({key:h})=>h===e)??ba(n);if(!o)return _r(t);let r=n.filter(h=>h!==
o),s=r.filter(h=>wa(t,h,o)),i=r.filter(h=>!s.includes(h)),a=[...E(t,h=>fn(h,i).join("\0")).values()].map(h=>{let g=fn(h[0],i),v=j(g.map((w,y)=>Br(i[y],w))),M=new Map(
h.map(w=>[Et(w,o.key),w]));return{label:v.join("")||(i.length>0?"default":"Ratio"),values:g,cells:o.values.map(w=>M.get(w))}}),m=a.flatMap(h=>h.cells).filter(Boolean).
length,l=o.numeric||e||m>=ha*a.length*o.values.length;if(m<t.length||!l)return _r(t);let f=s.filter(({key:h})=>t.every(g=>Et(g,h)===Et(g,o.key))),c=s.filter(h=>!f.
includes(h)),p=o.values.map(h=>{let g=t.find(v=>Et(v,o.key)===h);return[h,...fn(g,c).map((v,M)=>Br(c[M],v)).filter(Boolean)]}),d=[o,...f].map(h=>h.label).join("\
 = ");return{across:{...o,label:d},down:i,columns:p,rows:a.sort(va(i))}}function fn(t,e){return e.map(({key:n})=>Et(t,n))}function Br({key:t,label:e},n){return n===
jr?"":t===e&&/^([\d.]+|true|false)$/i.test(n)?`${t} ${n}`:n}function wa(t,e,n){return new Set(t.map(r=>fn(r,[n,e]).join("\0"))).size===n.values.length}function va(t){
return(e,n)=>t.map(({values:o},r)=>o.indexOf(e.values[r])-o.indexOf(n.values[r])).find(Boolean)??0}function _r(t){let e=t.map(n=>({label:n.benchmark.variant||n.
benchmark.short,values:[],cells:[n]}));return{down:[],columns:[["Change"]],rows:e}}function zr(t){let e=t.filter(c=>Y(c)?.unit==="s"),o=O(e,c=>Y(c)?.after??0).flatMap(c=>Qt(c.now?.work)),r=[...E(o,({name:c})=>c).values()].map(ya),s=t.flatMap(c=>c.
rows).filter(({after:c})=>c!==null),i=E(s,({metric:c,unit:p})=>`${c.name}\0${p}\0${c.rival}`),a=O([...i.values()],c=>c[0].metric.main?c.length:0),m=new Set(r.map(
({name:c})=>c)),l=a.map(([c])=>{let p=m.has(c.metric.name)?`${c.metric.name} in ${c.metric.rival??c.unit}`:c.metric.name;m.add(p);let d=a.filter(([h])=>h.metric.
name===c.metric.name).length;return xa(c,p,d>1)}),f=a.filter(([c])=>c.metric.main).length;return[...r.filter(c=>c.declared),...l.slice(0,f),...r.filter(c=>!c.declared),
...l.slice(f)]}function ya(t){let{name:e}=t[0];return{name:e,label:[...new Set(t.map(({label:n})=>n))].sort().join(" or "),better:"higher",declared:e!=="rate",read:n=>{
let[o,r]=[Y(n),te(n.now?.work,e)];return r&&o?.after&&o.unit==="s"?{value:r.amount/o.after,unit:r.unit,row:o,name:e}:null}}}function xa({metric:t,unit:e,better:n},o,r){
return{name:o,label:qe(t)+(r&&!t.rival?` in ${e||"no unit"}`:""),better:n,rival:t.rival,read:({rows:s})=>{let i=s.find(a=>a.metric.name===t.name&&a.unit===e&&a.
metric.rival===t.rival);return!i||i.after===null?null:{value:i.after,unit:e,row:i,name:t.main?null:t.key??t.name}}}}function pn(t,e){let n=t.now?t.head:t.base;return V(
t.benchmark,{metric:e.read(t)?.name,run:_(n).key})}var ka=1.5;function Ur({across:t,down:e,columns:n,rows:o},r){if(!t){let c=o.map(({label:p,cells:[d]})=>u("li",{},d&&Pr(d,r,u("span",{},p))));return u("ul",{class:"\
panel heat tiles"},c)}let s=[u("span",{},`${t.label} →`),e.length>0&&u("span",{},`${e.map(({label:c})=>c).join(" · ")} ↓`)],i=n.map(([c,...p])=>u("th",{scope:"\
col"},c,p.map(d=>u("small",{},d)))),a=c=>u("td",{},c&&Pr(c,r)),m=o.map(({label:c,cells:p})=>u("tr",{},u("th",{scope:"row"},c),p.map(a))),l=u("thead",{},u("tr",{},
u("th",{scope:"col",class:"corner"},s),i)),f=u("table",{},l,u("tbody",{},m));return u("div",{class:"panel heat"},kn("Change by parameter",f))}function Pr(t,e,n=null){
let o=e.read(t),r=o?.row??Y(t)??t.rows[0],{verdict:s,reason:i}=r,{ratio:a,margin:m}=Oe(r),l=W(r)&&!a?1:Math.min(1,Te(r)/Math.log(ka)),f=`${K(r,"before")} → ${K(
r,"after")}`,c=A([t.benchmark.short,f,i??s,m&&`margin ${m}`]),p=t.now?.failure===void 0?a||s:"fails";return u("a",{href:pn(t,e),title:c.join(`
`),class:s,style:`--heat: ${l.toFixed(2)}`},n,u("span",{class:W(r)&&`effect ${s}`},p,a&&i&&"?"),u("small",{},o?$(o.value,o.unit,3):K(r,"after",3)))}var Sa=20,Hr=24,$a=.025;function Wr({rows:t,down:e}){let n=e.map(({values:a})=>a.length),o=n.indexOf(Math.max(...n)),r=t.map(({values:a})=>a.filter((m,l)=>l!==o).
join("\0")),s=[...new Set(r)],i=e.length>1&&s.length<=Object.keys(Xe).length;return t.map(({values:a},m)=>i?gt(e[o].values.indexOf(a[o]),s.indexOf(r[m])):gt(m,Math.
floor(m/Se)))}function Vr(t,e){let n=Wr(t),o=t.rows.flatMap(({cells:i})=>i.filter(a=>a!==void 0)),r=o.filter(i=>i.now&&!e.read(i)).length,s=({cells:i})=>i.some(
a=>a&&e.read(a));return ie([...t.rows.map((i,a)=>t.rows.length>1&&s(i)&&[Rt(n[a]),i.label]),o.some(({now:i})=>i?.doubt)&&[u("span",{class:"key doubt"}),"doubtfu\
l"],r>0&&[`Not drawn: ${T(r,"member")} without this metric`]])}function Gr(t,e,n){let o=t.rows.flatMap(b=>b.cells),r=o.map(b=>b?n.read(b):null),s=r.filter(b=>b!==
null),[,i]=R(s.map(({value:b})=>b)),a=[...new Set(s.map(({unit:b})=>b))].sort(),[m,...l]=a.map(b=>Ft(i,b)),f=Ta(e),c=e.values.map((b,z)=>f==="even"?z:le(b)),p=Wr(
t),d=t.rows.map((b,z)=>c.map((Jn,Qr)=>z*c.length+Qr).filter(Jn=>r[Jn]!==null)),h=b=>(r[b]?.value??0)/m.scale,g=b=>c[b%c.length]+(e.numeric?0:Ma(Math.floor(b/c.length),
d.length)),v=d.map((b,z)=>({type:"scatter",mode:e.numeric?"lines+markers":"markers",hoverinfo:"none",cliponaxis:!1,x:b.map(g),y:b.map(h),customdata:b,line:{color:p[z].
colour,dash:p[z].dash,width:1.5},marker:{symbol:p[z].symbol,size:e.numeric?7:9}})),M=d.flat().filter(b=>o[b]?.now?.doubt),k={symbol:"x-thin",size:10,line:{color:N(
"ink"),width:1.25}};M.length>0&&v.push({type:"scatter",mode:"markers",hoverinfo:"skip",x:M.map(g),y:M.map(h),marker:k});let w=!n.declared&&!n.rival&&Kr(d.flat().
map(h)),y=l.length>0?[m,...l].map(({name:b})=>b).join(" or "):m&&Ve(n.label,m),nt=b=>o[b];return{label:`${n.label} against ${e.label}. The table has the values.`,
traces:v,layout:{xaxis:Oa(e,t.columns,c,f),yaxis:{...se(y??n.label,n.better,w),rangemode:"tozero"},shapes:n.rival?[Ze()]:[],hovermode:"closest",dragmode:!1},preview:d[0].
map(b=>[b,h(b)]),describe:b=>[u("p",{},u("strong",{},r[b]&&$(r[b].value,r[b].unit))),u("p",{class:"message"},nt(b).benchmark.short),M.includes(b)&&u("p",{},`Dou\
btful: ${nt(b).now?.doubt?.text}`)],choose:b=>Z(pn(nt(b),n))}}function Ma(t,e){return(t-(e-1)/2)*Math.min(.06,.6/e)}function Kr(t){let[e,n]=R(t);return e>0&&n>Sa*
e}function Ta({values:t,numeric:e}){if(!e)return"even";let n=t.map(le),[o,r]=R(n),s=Kr(n)||n.length>2&&o>0&&r>=4*o,i=s?n.map(Math.log):n,a=$a*(i[i.length-1]-i[0]);
return i.some((l,f)=>f>0&&l-i[f-1]<a)&&n.length<=Hr?"even":s?"log":"linear"}function Oa({label:t,numeric:e},n,o,r){let s=n.map(a=>a.map(m=>Ot(D(m,28))).join("<b\
r>")),i=e&&r==="even"?" (not to scale)":"";return Bt({title:{text:Ot(D(t,60)+i),standoff:8},type:r==="log"?"log":"linear",showgrid:e,ticks:"outside",tickcolor:"\
transparent",...r==="even"?{range:[-.5,o.length-.5]}:{},...e&&o.length>Hr?{}:{tickvals:o,ticktext:s}})}var La="A ratio above 1 is worse. Marked ones exceed the noise; “?” is inconclusive.",_t="only.";async function qr(t){let e=Ra(t),[n]=e,o=await Mt(n.timeline),
r=an(t,o,o),s=new Set(e),i=(await ln(r)).filter(v=>s.has(v.benchmark)),a=[...t].filter(([v])=>v.startsWith(_t)),m=i.filter(v=>a.every(([M,k])=>Et(v,M.slice(_t.length))===
k)),l=Dr(m,t.get("x")),f=zr(i),c=f.find(({name:v})=>v===t.get("metric"))??f.at(0),p=n.shortFamily,d=[Q([Ie(o),n.home,T(i.length,"benchmark")],p),u("div",{class:"\
panel sides"},Me("Base","base",r.base),u("span",{class:"arrow"},"→"),Me("Head","head",r.head)),Ea(t,Zn(i),l.across,f,c)];if(m.length===0||!c){let v=u("a",{href:ot(
n)},"Start over");return{title:p,content:[...d,et("Nothing to show","The head measured no such member of this family. ",v)]}}let{across:h}=l,g=u("div",{class:"c\
hart sweep"});return{title:p,content:[...d,h&&u("div",{class:"panel figure"},g,Vr(l,c)),...un(m),u("section",{},P("Change from base to head",La),Ur(l,c))],shown:()=>h&&
re(g,Gr(l,h,c))}}function Ra(t){let e=Ee(t.get("name")??""),n=ft().filter(({family:i})=>i===e),o=n.length>0||!e?[]:ft().filter(i=>i.name.startsWith(e)),r=E([...n,
...o],({timeline:i})=>i);if(r.size===0)throw $t(e||"This family");let s=Nt(t.get("suite"),t.get("machine"),[...r.keys()]);return r.get(s)??[]}function Ea(t,e,n,o,r){
let s=o.map(({name:c,label:p})=>[c,D(p,32)]),i=e.map(({key:c,label:p})=>[c,p]),a=e.filter(({key:c})=>c!==n?.key).map(({key:c})=>_t+c),m=[...t.keys()].filter(c=>c.
startsWith(_t)),l=[...new Set([...a,...m])].map(c=>{let p=e.find(g=>_t+g.key===c),{label:d,values:h}=p??{label:c.slice(_t.length),values:[]};return gn(d,St(d,c,
[["","all"],...h.map(hn)]))}),f=c=>B({x:c,[_t+c]:null});return u("div",{class:"toolbar"},r&&o.length>1&&rt("Metric","metric",s,r.name),u("span",{class:"spacer"}),
l,n&&i.length>1&&de("Across",i,n.key,f))}var Yr={overview:Ko,benchmark:mr,family:qr,changes:pr,compare:Nr,stored:ko},Aa=150,Zr=0,Xn="",Xr;history.scrollRestoration="manual";addEventListener("hashchange",
Jr);addEventListener("click",Ct,{capture:!0});addEventListener("pagehide",Ct);addEventListener("keydown",t=>fo(t,Xr?.keys));uo();no(vt("last-run"));Jr().then(yo);
async function Jr(){let t=++Zr,{view:e,state:n}=S(),o=setTimeout(()=>U("main").setAttribute("aria-busy","true"),Aa),r=await Ca(e,n).catch(s=>({title:"Not shown",
content:[Vt(s,"h1")]}));clearTimeout(o),t===Zr&&(U("main").removeAttribute("aria-busy"),Fa(r,e,`${e} ${n.get("name")} ${n.get("commit")}`))}async function Ca(t,e){
if(await ao(),Object.hasOwn(Yr,t))return Yr[t](e);throw new ut("There is no such view","The link may be cut short or mistyped.")}function Fa(t,e,n){let o=document.
activeElement?.id;document.title=[t.title,U("title").textContent].filter(Boolean).join(" · ");for(let r of jt("nav [data-view]"))r.ariaCurrent=r.dataset.view===
e?"page":null;U("view").replaceChildren(...A(t.content)),Xr=t,t.shown?.(),n===Xn?o&&vt(o)?.focus({preventScroll:!0}):(Xn||history.state)&&to(),Xn=n}})();
