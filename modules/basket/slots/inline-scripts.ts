// Until `ordering.ts` has come, this puts a tapped pack in the basket, so that leaving the page cannot lose it. It
// appends a line, and `parseBasket` joins equal ones. An order link waits for that script, and its check against a recall.
export default 'addEventListener("click",e=>{let b=e.target.closest("html:not([data-started*=order]) .order :is([data-add],a[data-pack])");' +
  "if(!b)return;if(b.href)return e.preventDefault(),b.ariaBusy=!0;" +
  'let f=b.form,d=f.dataset,k="offizin.basket."+d.basket,p=f.querySelector(":checked"),a=+f.amount.value,c=p.value+" "+a;' +
  "if(d.choice==c&&Date.now()-d.at<400)return;d.choice=c;d.at=Date.now();" +
  'try{let s=JSON.parse(localStorage[k]||\'{"version":1,"lines":[]}\');s.lines.push({...JSON.parse(p.dataset.line),amount:a});' +
  'localStorage[k]=JSON.stringify(s);d.answer="added";dispatchEvent(new Event("offizin:basket"))}catch{d.answer="failed"}})';
