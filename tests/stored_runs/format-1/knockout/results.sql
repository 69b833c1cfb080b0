PRAGMA application_id = 1398099527;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE run (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO run VALUES('started','2026-12-30T03:46:31Z');
INSERT INTO run VALUES('version','0.1.0');
INSERT INTO run VALUES('cpu','AMD EPYC');
INSERT INTO run VALUES('plan','{"batch":0,"book":[],"book_name":"","contest":null,"entrants":[{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-0","options":[{"name":"Pick","value":"0"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-1","options":[{"name":"Pick","value":"1"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-2","options":[{"name":"Pick","value":"2"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-3","options":[{"name":"Pick","value":"3"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}}],"format":"knockout","openings":"random","pairs":2,"rating":{"anchors":{},"first_mover":0.0,"fit_first_mover":false},"retired":[],"rounds":0,"rules":"holes=4,shells=3,opening=simultaneous,relay=own,capture=none,ending=solo,series=refill,rounds=1","sandbox":null,"scoring":"game","seed":"knockout","sprt":{"alpha":0.05,"beta":0.05,"elo0":0.0,"elo1":5.0,"max_faults":0,"model":"normalized"},"timing":{"clock":"wall","grace":50,"move_timeout":60000,"ready_timeout":10000},"tuning":{"horizon":0,"parameters":[],"rate":0.0}}');
CREATE TABLE bots (number INTEGER PRIMARY KEY, name TEXT NOT NULL, identity TEXT NOT NULL);
INSERT INTO bots VALUES(0,'pick-0','c06d5eff0ff5455c519cec0d575e072b4b96ca64e069f21fc53c1f83d50ae424');
INSERT INTO bots VALUES(1,'pick-1','0ea0f4c7271ba409a518e82addd2a5d3ec9b71f87a951c5b609b9b3c4e66c8e6');
INSERT INTO bots VALUES(2,'pick-2','be79441e78d7fd37c13c412962840dabf1b5955ca419aa85102b341c2f407f50');
INSERT INTO bots VALUES(3,'pick-3','ee380375fedc7b12b3f5af8506424028fdf276fb6c806f2e61a8be3bde45ab49');
CREATE TABLE decisions (batch INTEGER PRIMARY KEY, decision TEXT NOT NULL);
INSERT INTO decisions VALUES(1,replace('0 3\n1 2','\n',char(10)));
INSERT INTO decisions VALUES(2,'3 2');
CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        pair INTEGER NOT NULL,
        batch INTEGER NOT NULL,
        opening_repeats INTEGER NOT NULL,
        south INTEGER NOT NULL REFERENCES bots,
        north INTEGER NOT NULL REFERENCES bots,
        start TEXT NOT NULL,
        final TEXT NOT NULL,
        margin INTEGER,
        termination TEXT NOT NULL,
        course TEXT NOT NULL
    );
INSERT INTO games VALUES(1,1,1,0,0,3,'5,2,0,5/2/1,0,6,1/2 s play 1 0','0,0,0,0/12/0,0,0,0/12 - over 1 0',0,'normal','{"microseconds":[97,120,31,180,34,113,27,80,25,22,123,71,93,26,22,81,45,88,24,80,44,87,86,77,26],"moves":[1,1,1,1,3,4,1,1,1,1,4,1,1,1,3,1,1,4,1,1,3,4,3,4,4],"sides":"snsnsnsnssnsnssnsnsnsnnns"}');
INSERT INTO games VALUES(2,1,1,0,3,0,'5,2,0,5/2/1,0,6,1/2 s play 1 0','0,0,0,0/16/0,0,0,0/8 - over 1 0',8,'normal','{"microseconds":[34,63,46,1603,99,69,60,66,51,70,63,53,50,47,66,46,303,64,6973,75,37,36,36,83],"moves":[1,1,4,1,4,1,2,4,1,4,3,1,1,1,3,2,4,1,1,2,4,3,4,3],"sides":"snsnssnssssnsnsnsnsnsssn"}');
INSERT INTO games VALUES(3,2,1,0,1,2,'5,2,0,5/2/1,0,6,1/2 s play 1 0','0,0,0,0/11/0,0,0,0/13 - over 1 0',-2,'normal','{"microseconds":[126,64,46,38,24,44,51,71,43,92,27,2134,46,54,22,131,49,180,57,86,50,31,57,92,36,83],"moves":[2,3,4,2,3,3,4,1,2,3,3,3,1,1,3,3,2,4,1,3,3,4,1,2,3,4],"sides":"snnssnnnsnsnsnsnsnnnssssss"}');
INSERT INTO games VALUES(4,2,1,0,2,1,'5,2,0,5/2/1,0,6,1/2 s play 1 0','0,0,0,0/14/0,0,0,0/10 - over 1 0',4,'normal','{"microseconds":[43,21,142,93,59,102,77,51,106,85,53,57,84,70,112,39,1625,89,60,48,50,70,62,54,50,64,49,46,46],"moves":[4,2,3,2,1,2,4,3,4,1,1,3,3,2,4,1,2,4,1,2,4,4,1,1,2,4,2,3,4],"sides":"snsnsnnssnsnsnssnsssnssnssnnn"}');
INSERT INTO games VALUES(5,3,1,0,0,3,'4,0,4,0/3/4,4,0,4/1 s play 1 0','0,0,0,0/11/0,0,0,0/13 - over 1 0',-2,'normal','{"microseconds":[123,33,61,30,46,25,44,23,42,22,42,22,42,22,42,22,42,43,25,43,23,42,41,41,41,41,23],"moves":[1,2,4,1,1,1,2,1,4,1,1,2,4,1,1,2,4,3,1,1,3,4,1,4,3,4,4],"sides":"ssnsnsnsnsnsnsnsnnsnsnnnnns"}');
INSERT INTO games VALUES(6,3,1,0,3,0,'4,0,4,0/3/4,4,0,4/1 s play 1 0','0,0,0,0/17/0,0,0,0/7 - over 1 0',10,'normal','{"microseconds":[44,24,43,41,20,42,19,2354,60,30,42,42,21,45,18,41,17,38,22,43,28,20,36,19,35,17],"moves":[3,1,4,1,1,4,1,1,4,3,1,4,1,1,4,2,4,3,2,4,1,3,2,4,3,4],"sides":"snssnsnsssnsnsssssnssnsnss"}');
INSERT INTO games VALUES(7,4,1,0,1,2,'4,0,4,0/3/4,4,0,4/1 s play 1 0','0,0,0,0/13/0,0,0,0/11 - over 1 0',2,'normal','{"microseconds":[111,66,31,24,48,24,45,42,23,44,42,23,22,45,45,27,39,19,51,1630,59,38,38,43,29,18,28,17,28],"moves":[3,4,2,4,1,2,4,2,2,4,1,4,1,3,2,4,4,1,1,2,3,4,2,3,4,1,2,3,4],"sides":"snssnsnnsnnssnssnnsnnnsssssss"}');
INSERT INTO games VALUES(8,4,1,0,2,1,'4,0,4,0/3/4,4,0,4/1 s play 1 0','0,0,0,0/15/0,0,0,0/9 - over 1 0',6,'normal','{"microseconds":[26,30,18,46,20,28,20,36,19,28,20,37,19,37,17,44,19,29,17,28,20,36,19,37,19,29,18,37,2793,49],"moves":[1,4,2,2,4,1,3,4,3,4,2,1,3,4,1,1,3,4,1,3,2,4,1,1,2,2,3,3,4,4],"sides":"sssnssnnssnsnssnssssnnsnsnsnsn"}');
INSERT INTO games VALUES(9,5,2,0,3,2,'5,2,0,5/2/1,0,6,1/2 s play 1 0','0,0,0,0/11/0,0,0,0/13 - over 1 0',-2,'normal','{"microseconds":[2798,107,53,74,50,32,19,48,21,3613,75,61,28,19,58,21,25,42,22,39,18,20,18,18],"moves":[1,4,1,4,3,4,1,1,2,3,3,3,4,1,4,1,2,2,1,3,4,1,2,4],"sides":"snnsnssnsnsnssnnsnsnnsss"}');
INSERT INTO games VALUES(10,5,2,0,2,3,'5,2,0,5/2/1,0,6,1/2 s play 1 0','0,0,0,0/12/0,0,0,0/12 - over 1 0',0,'normal','{"microseconds":[20,20,19,20,38,17,28,17,20,18,3128,69,22,59,23,19,19,18,41,18,24,19,18],"moves":[4,4,1,1,4,2,3,4,4,1,1,4,3,3,4,1,4,2,1,3,1,2,4],"sides":"snsnssssnnsnnsnnnnssnnn"}');
INSERT INTO games VALUES(11,6,2,0,3,2,'4,0,4,0/3/4,4,0,4/1 s play 1 0','0,0,0,0/14/0,0,0,0/10 - over 1 0',4,'normal','{"microseconds":[73,34,48,44,25,44,42,23,43,22,43,22,21,43,42,42,23,23,22,21,2677,60,45,42,41],"moves":[3,4,4,1,1,4,1,3,1,1,4,4,1,1,4,3,3,4,1,3,4,1,2,3,4],"sides":"snssnssnsnsnnsssnnnnsssss"}');
INSERT INTO games VALUES(12,6,2,0,2,3,'4,0,4,0/3/4,4,0,4/1 s play 1 0','0,0,0,0/14/0,0,0,0/10 - over 1 0',4,'normal','{"microseconds":[27,22,21,67,24,45,23,43,22,21,43,22,43,22,21,43,41,42,22,43,22,22,21],"moves":[1,4,2,4,3,1,1,2,3,4,1,1,4,4,1,1,4,3,3,4,4,1,3],"sides":"sssnsnsnssnsnssnnnsnsss"}');
COMMIT;
